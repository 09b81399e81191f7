"""A life outlasts the release that it began on."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chalicelib.local import backups, client
from tests.browser.people import People
from tests.browser.server import START
from tests.browser.street import (
    beg,
    beg_to_the_end,
    begin,
    needs_shown,
    store,
    stored,
    wait_until_kept,
    watch_to_the_end,
)
from tests.running import eventually, serving

SAVES = sorted((Path(__file__).parents[1] / "fixtures").glob("release-*/spare-change"))


class Site:
    """All that `People` needs of a server."""

    def __init__(self, running):
        self.url = running.address


@contextmanager
def crowd(browser, running, watchdog):
    people = People(browser, Site(running), watchdog)
    try:
        yield people
    finally:
        people.leave()


def story_of(running, life_id):
    return running.visitor().ok("GET", f"/api/public/street/lives/{life_id}")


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


def build_next_release(folder):
    """This checkout, but begging has another id, another name and feeds you, and dice differ."""
    skipped = shutil.ignore_patterns("node_modules", "__pycache__", "site", "street-previews")
    for name in ("chalicelib", "frontend", "infra"):
        shutil.copytree(client.ROOT / name, folder / name, ignore=skipped)
    shutil.copy(client.ROOT / "app.py", folder)
    (folder / "frontend/node_modules").symlink_to(client.FRONTEND / "node_modules")
    game = folder / "frontend/src/streetlife"
    actions = json.loads((game / "content/actions.json").read_text(encoding="utf-8"))
    actions[0] |= {"id": "sit", "name_en": "Sit with a cup", "effects": {"hunger": 30}}
    (game / "content/actions.json").write_text(json.dumps(actions))
    dice = (game / "engine/luck.ts").read_text()
    (game / "engine/luck.ts").write_text(dice.replace("0x6d2b79f5", "0x6d2b79f7"))
    build = client.npm_command("run", "build")
    subprocess.run(build, cwd=folder / "frontend", env=client.node_environment(), check=True)


@pytest.mark.skipif(not os.environ.get("NEWTOWN_FULL"), reason="It builds a second release")
def test_lives_keep_their_rules_when_a_release_changes_them(browser, watchdog, tmp_path):
    for failure in ("ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "ERR_CONNECTION"):
        watchdog.allow(failure)
    data, release = tmp_path / "data", tmp_path / "next"
    build_next_release(release)
    with serving("--testing", "--data", data) as first, crowd(browser, first, watchdog) as people:
        first.set_clock(START)
        visitor = people.visitor().open("/spare-change")
        page = visitor.page
        begin(visitor)
        first.set_clock(START + 60)
        beg_to_the_end(page)
        (past,) = stored(page, "lives")
        replay = watch_to_the_end(visitor, past)
        begin(visitor.open("/spare-change"))
        beg(page, turns=2)
        log, needs = stored(page, "current"), needs_shown(page)
        wait_until_kept(page, f"/api/public/street/rules/{log['rules']}")
        first.process.terminate()
        first.process.wait()

        with serving("--testing", "--data", data, "--port", first.port, cwd=release) as second:
            newcomer = people.visitor().open("/spare-change")
            begin(newcomer)
            expect(newcomer.button("Sit with a cup")).to_be_visible()
            todays = stored(newcomer.page, "current")["rules"]
            assert todays != log["rules"]
            # A device with no copy of the old rules gets them from the server.
            store(newcomer.page, "current", log)
            newcomer.page.reload()
            assert needs_shown(newcomer.page) == needs

            visitor.open("/spare-change")
            script = page.locator("script[type=module]").get_attribute("src")
            wait_until_kept(page, script, f"/api/public/street/rules/{todays}")
            kept_page = "caches.match('/spare-change').then((kept) => kept.text())"
            eventually(lambda: script in page.evaluate(kept_page))
            visitor.context.set_offline(True)
            assert watch_to_the_end(visitor, past) == replay
            expect(page.locator("script[type=module]")).to_have_attribute("src", script)
            visitor.open("/spare-change/play")
            assert needs_shown(page) == needs
            beg_to_the_end(page)

            second.set_clock(START + 600)
            visitor.context.set_offline(False)
            expect(page.get_by_text("Verified")).to_be_visible()
            story = story_of(second, log["id"])
            assert story["rules_version"] == log["rules"]
            assert story["line"]["facts"]["days"] == stored(page, "lives")[0]["summary"]["days"]
