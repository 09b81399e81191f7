import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.operating import open_console
from tests.browser.people import DESKTOP, PHONE
from tests.streetlife.living import lived

SAVE = "newtown.street.current"


def beg_to_the_end(page):
    """By keyboard alone: the first way of earning, and the first choice in any event."""
    expect(page.get_by_role("tablist")).to_be_visible()
    for _ in range(400):
        if "/end/" in page.url:
            return
        for key in ("KeyQ", "Digit1", "Enter"):
            page.keyboard.press(key)
    raise AssertionError("The life did not end")


@pytest.mark.parametrize(
    ("locale", "begin", "score"),
    [("en-GB", "Begin a life", "Score"), ("th-TH", "เริ่มชีวิตใหม่", "คะแนน")],
)
def test_a_life_is_played_to_its_end_and_verified(people, server, locale, begin, score):
    visitor = people.visitor(DESKTOP, locale=locale).open("/spare-change")
    page = visitor.page
    page.get_by_role("textbox").fill("Lek")
    visitor.button(begin).click()
    expect(page.get_by_role("tablist")).to_be_visible()
    server.advance(60)
    with page.expect_response("**/finish"):
        beg_to_the_end(page)
    (row,) = server.call("/api/public/street/boards/all")["rows"]
    assert row["name"] == "Lek"
    expect(page.locator("dl div", has_text=score)).to_contain_text(f"{row['score']:,}")


def test_after_one_visit_it_plays_and_saves_offline(people, watchdog):
    watchdog.allow("ERR_INTERNET_DISCONNECTED")
    visitor = people.visitor(PHONE).open("/spare-change")
    page = visitor.page
    page.evaluate(
        """async () => {
            while (!(await caches.match('/spare-change')))
                await new Promise(r => setTimeout(r, 50));
        }"""
    )
    visitor.context.set_offline(True)
    page.reload()
    visitor.button("Begin a life").click()
    expect(page.get_by_text("will not rank")).to_be_visible()
    visitor.button("Ask for change").click()
    saved = page.evaluate("key => localStorage[key]", SAVE)
    page.reload()
    assert '"moves":["beg"]' in saved == page.evaluate("key => localStorage[key]", SAVE)
    beg_to_the_end(page)
    expect(page.get_by_text("is not on the boards")).to_be_visible()
    with page.expect_download() as download:
        visitor.button("Save a card").click()
    assert Image.open(download.value.path()).size == (1200, 630)


def test_a_damaged_save_is_explained_and_kept(people):
    visitor = people.visitor(PHONE).open("/spare-change")
    page, broken = visitor.page, '{"format":1,"value":{"life":{"day":'
    page.evaluate("([key, text]) => { localStorage[key] = text }", [SAVE, broken])
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("could not be read")
    visitor.button("Begin a life").click()
    expect(page.get_by_role("tablist")).to_be_visible()
    assert broken in page.evaluate("Object.values(localStorage)")


def live_until(server, fate, pilot=None):
    """Finish one life with this fate, through the API. The server picks the seeds."""
    for _ in range(100):
        begun = server.call("/api/street/lives", {"name": "Nok", "device": "other"})
        life = lived(begun["seed"], pilot)
        if life["summary"]["fate"] == fate:
            server.advance(len(life["moves"]))
            return server.call(f"/api/street/lives/{begun['id']}/finish", {"moves": life["moves"]})
    raise AssertionError(f"No life {fate}")


def test_a_survivor_is_honoured_and_a_grave_takes_a_candle(people, server, tmp_path):
    live_until(server, "escaped", "balanced")
    grave = live_until(server, "died")["line"]
    visitor = people.visitor(PHONE).open("/spare-change/boards?tab=hall")
    page = visitor.page
    expect(page.get_by_text("Played by Nok")).to_be_visible()
    page.screenshot(path=tmp_path / "hall.png")

    visitor.open("/spare-change").button("Begin a life").click()
    expect(page.get_by_role("tablist")).to_be_visible()
    save = json.loads(page.evaluate("key => localStorage[key]", SAVE))
    save["value"]["life"] |= {"city": grave["facts"]["city"], "spot": grave["facts"]["spot"]}
    page.evaluate("([key, text]) => { localStorage[key] = text }", [SAVE, json.dumps(save)])
    page.reload()
    visitor.button("Light a candle (0 lit)").click()
    expect(visitor.button("Light a candle (1 lit)")).to_be_visible()
    page.screenshot(path=tmp_path / "grave.png")


def test_a_life_leaves_a_story_a_note_and_an_ending(people, server, tmp_path):
    visitor = people.visitor(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open("/spare-change").page

    def sees(text, picture):
        expect(page.get_by_text(text).first).to_be_visible()
        page.screenshot(path=tmp_path / f"{picture}.png", full_page=True)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_role("textbox").fill("Lek")
    visitor.button("Begin a life").click()
    page.get_by_label("A few words").fill("<b>The tap works</b>")
    visitor.button("Leave the note").click()
    sees("<b>The tap works</b> — Lek", "note")
    visitor.button("Send feedback").click()
    page.get_by_label("Your message").fill("More dogs, please")
    visitor.button("Send", exact=True).click()
    expect(page.get_by_text("It has been sent")).to_be_visible()
    page.reload()
    server.advance(60)
    beg_to_the_end(page)
    visitor.button("Copy a link").click()
    sees("Copied", "end")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    sees("Played by Lek", "story")

    visitor.open("/spare-change/boards")
    sees("Record: longest life", "overview")
    visitor.open("/spare-change/boards?tab=daily")
    sees("Lek", "daily")
    page.get_by_role("tab", name="Players").click()
    sees("1 begun · 1 finished", "players")
    visitor.open("/spare-change/lives")
    sees("keeps your last 100", "lives")
    visitor.open("/spare-change/endings")
    visitor.button("Get a code").click()
    code = page.locator("code").inner_text()

    other = people.visitor(PHONE).open("/spare-change/endings")
    page = other.page
    expect(page.locator("[data-found=true]")).to_have_count(0)
    page.get_by_label("A code from another device").fill(code)
    other.button("Bring its endings here").click()
    expect(page.locator("[data-found=true]")).to_have_count(1)
    sees("A hidden ending", "album")

    page = open_console(people, server, "/ops/spare-change", PHONE).page
    page.get_by_role("button", name="Done").click()
    sees("Reopen", "ops")
