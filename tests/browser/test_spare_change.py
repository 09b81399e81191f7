import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import DESKTOP, PHONE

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
            while (!(await caches.match('/spare-change'))) await new Promise(r => setTimeout(r, 50));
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
