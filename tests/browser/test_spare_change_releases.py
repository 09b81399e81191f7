"""A life outlasts the release that it began on."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chalicelib.local import backups
from tests.browser.server import START
from tests.browser.sites import crowd, story_of
from tests.browser.street import (
    beg_to_the_end,
    needs_shown,
    stored,
    watch_to_the_end,
)
from tests.running import serving

SAVES = sorted((Path(__file__).parents[1] / "fixtures").glob("release-*/spare-change"))


def test_the_first_release_left_a_save():
    assert "release-1" in [folder.parent.name for folder in SAVES]


@pytest.mark.parametrize("folder", SAVES, ids=lambda folder: folder.parent.name)
def test_a_kept_save_opens_whole_plays_on_and_verifies(browser, watchdog, tmp_path, folder):
    save = json.loads((folder / "browser.json").read_text(encoding="utf-8"))
    lives, career, current = (
        json.loads(save["storage"][f"newtown.street.{name}"])["value"]
        for name in ("lives", "career", "current")
    )
    backups.restore(folder / "city.zip", tmp_path)
    with (
        serving("--testing", "--data", tmp_path) as running,
        crowd(browser, running, watchdog) as people,
    ):
        visitor = people.visitor().open("/spare-change/settings")
        page = visitor.page
        expect(visitor.button("English")).to_be_visible()
        page.evaluate("storage => Object.assign(localStorage, storage)", save["storage"])
        page.reload()
        for setting in ("ไทย", "เร็ว", "ลด"):
            expect(visitor.button(setting, exact=True)).to_have_attribute("aria-pressed", "true")
        visitor.button("English").click()

        visitor.open("/spare-change")
        expect(page.get_by_role("textbox")).to_have_value("Lek")
        page.get_by_role("link", name="Endings").click()
        expect(page.locator("[data-found=true]")).to_have_count(len(career["endings"]))
        code = json.loads(save["storage"]["newtown.street.album-code"])
        expect(page.locator("code")).to_have_text(code)
        album = running.visitor().ok("POST", "/api/street/album", {"code": code, "endings": []})
        assert album["endings"] == sorted(career["endings"])
        visitor.open("/spare-change/achievements")
        earned = page.get_by_role("img", name="Earned", exact=True)
        expect(earned).to_have_count(len(career["earned"]))
        expect(page.locator("dd").nth(3)).to_have_text(f"{career['bestScore']:,}")
        assert [watch_to_the_end(visitor, past) for past in lives] == save["replays"]

        visitor.open("/spare-change/play")
        assert needs_shown(page) == save["needs"]
        running.set_clock(START + 86_400)
        beg_to_the_end(page)
        expect(page.get_by_text("Verified")).to_be_visible()
        story = story_of(running, current["id"])
        assert (story["line"]["name"], story["rules_version"]) == ("Lek", current["rules"])
        assert stored(page, "career")["lives"] == career["lives"] + 1
        assert not [key for key in page.evaluate("Object.keys(localStorage)") if "damaged" in key]
