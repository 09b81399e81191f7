"""Playing Spare Change in a browser, and reaching into what it saves."""

import json
import re

from playwright.sync_api import expect

from tests.streetlife.living import lived

SAVE = "newtown.street.current"


def stored(page, name):
    return json.loads(page.evaluate("key => localStorage[key]", f"newtown.street.{name}"))["value"]


def store(page, name, value):
    text = json.dumps({"format": 1, "value": value})
    page.evaluate("([key, text]) => { localStorage[key] = text }", [f"newtown.street.{name}", text])


def begin(visitor, button="Begin a life"):
    """By keyboard, past the card that says who you are."""
    visitor.button(button).press("Enter")
    expect(visitor.page.get_by_role("dialog")).to_be_visible()
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)


def beg(page, turns):
    """By keyboard alone: the first way of earning, and the first choice in any event."""
    expect(page.locator("[role=tablist]")).to_be_attached()
    for _ in range(turns):
        if "/end/" in page.url:
            return
        for key in ("KeyQ", "Digit1", "Enter"):
            page.keyboard.press(key)


def beg_to_the_end(page):
    beg(page, turns=400)
    assert "/end/" in page.url, "The life did not end"


def wait_until_kept(page, *addresses):
    """Until the device holds the page and these, and the service worker would answer from them."""
    page.evaluate(
        """async (addresses) => {
            const pause = () => new Promise((resume) => setTimeout(resume, 50));
            for (const address of addresses) while (!(await caches.match(address))) await pause();
            await navigator.serviceWorker.ready;
        }""",
        ["/spare-change", *addresses],
    )


def begun_until(server, fate, pilot, name="Nok"):
    """A life that the server has begun, and moves that bring it to this fate."""
    for _ in range(100):
        begun = server.call("/api/street/lives", {"name": name, "device": "other"})
        life = lived(begun["seed"], pilot)
        if life["summary"]["fate"] == fate and (pilot is None or life["moves"][-1] == "."):
            server.advance(len(life["moves"]) // 30 + 1)
            return begun, life["moves"]
    raise AssertionError(f"No life {fate}")


def finish_elsewhere(server, fate, pilot=None, name="Nok"):
    begun, moves = begun_until(server, fate, pilot, name)
    return server.call(f"/api/street/lives/{begun['id']}/finish", {"moves": moves})


def escape(visitor, server):
    """Open a life at the last event before it gets off the street, and go on from there."""
    begun, moves = begun_until(server, "escaped", "balanced")
    log = {"id": begun["id"], "seed": begun["seed"], "rules": begun["rules_version"]}
    store(visitor.page, "current", log | {"moves": " ".join(moves[:-1])})
    page = visitor.open("/spare-change/play").page
    expect(page.get_by_role("dialog")).to_be_visible()
    with page.expect_response("**/finish"):
        page.keyboard.press("Enter")
    return moves


def needs_shown(page):
    expect(page.locator("label progress")).to_have_count(8)
    return page.locator("label progress").evaluate_all("bars => bars.map((bar) => bar.value)")


def watch_to_the_end(visitor, past):
    """The needs at the last moment of a past life's replay."""
    page = visitor.open(f"/spare-change/replay/{past['key']}").page
    page.get_by_role("slider").press("End")
    last_day = re.compile(rf" {past['summary']['days']}$")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", last_day)
    return needs_shown(page)
