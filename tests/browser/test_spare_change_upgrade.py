"""Builds a second release, so only `check --full` collects it."""

import json
import shutil
import subprocess

from playwright.sync_api import expect

from chalicelib.local import client
from tests.browser.server import START
from tests.browser.sites import crowd, story_of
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
