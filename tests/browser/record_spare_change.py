"""Keeps a real browser's Spare Change save, and the city that it played on, for later releases.

RELEASE=2 uv run pytest tests/browser/record_spare_change.py
"""

import json
import os
from pathlib import Path

from playwright.sync_api import expect

from chalicelib.local import backups
from tests.browser.people import DESKTOP
from tests.browser.street import (
    beg,
    beg_to_the_end,
    begin,
    escape,
    needs_shown,
    stored,
    watch_to_the_end,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_record(people, server):
    folder = FIXTURES / f"release-{int(os.environ['RELEASE'])}" / "spare-change"
    assert not folder.exists(), "That release's save is already kept"
    visitor = people.visitor(DESKTOP).open("/spare-change")
    page = visitor.page
    page.get_by_role("textbox").fill("Lek")
    begin(visitor)
    server.advance(60)
    beg_to_the_end(page)
    expect(page.get_by_text("Verified")).to_be_visible()
    escape(visitor, server)
    expect(page.get_by_text("Verified")).to_be_visible()
    visitor.open("/spare-change/endings").button("Get a code").click()
    expect(page.locator("code")).to_be_visible()
    replays = [watch_to_the_end(visitor, past) for past in stored(page, "lives")]

    begin(visitor.open("/spare-change"))
    visitor.button("Let time pass").click()
    visitor.button("A week").click()
    page.reload()
    beg(page, turns=2)
    needs = needs_shown(page)
    visitor.open("/spare-change/settings")
    for setting in ("Fast", "Reduced", "ไทย"):
        visitor.button(setting).last.click()

    folder.mkdir(parents=True)
    save = {"storage": page.evaluate("({...localStorage})"), "needs": needs, "replays": replays}
    text = json.dumps(save, ensure_ascii=False, indent=2, sort_keys=True)
    (folder / "browser.json").write_text(f"{text}\n", encoding="utf-8")
    backups.write(server.folder, folder / "city.zip")
