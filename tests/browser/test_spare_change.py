"""Living a life: to its end, offline, and when things go wrong."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.people import DESKTOP, PHONE
from tests.browser.street import (
    SAVE,
    beg,
    beg_to_the_end,
    begin,
    escape,
    store,
    stored,
    wait_until_kept,
)

DOWN = "The server is not answering"


@pytest.mark.parametrize(
    ("locale", "start", "verified"),
    [("en-GB", "Begin a life", "Verified"), ("th-TH", "เริ่มชีวิตใหม่", "ตรวจสอบแล้ว")],
)
def test_a_life_is_played_to_its_end_by_keyboard_and_verified(
    people, server, locale, start, verified
):
    visitor = people.visitor(DESKTOP, locale=locale).open("/spare-change")
    page = visitor.page
    page.get_by_role("textbox").fill("Lek")
    begin(visitor, start)
    # The page knows its own rules by the server's digest, so it has no need to fetch them.
    expect(page.locator("script[src*='/rules/']")).to_have_count(0)
    # What a Thai layout sends for the key where W is.
    page.dispatch_event("body", "keydown", {"code": "KeyW", "key": "ไ"})
    expect(page.get_by_role("tab").nth(1)).to_have_attribute("aria-selected", "true")
    server.advance(60)
    beg_to_the_end(page)
    expect(page.get_by_text(verified)).to_be_visible()
    (row,) = server.call("/api/public/street/boards/all")["rows"]
    assert row["name"] == "Lek"
    expect(page.locator("dd").nth(2)).to_have_text(f"{row['score']:,}")


def test_after_one_visit_it_plays_and_saves_offline(people, watchdog):
    watchdog.allow("ERR_INTERNET_DISCONNECTED")
    watchdog.allow("ERR_FAILED")
    visitor = people.visitor(PHONE)
    # As for someone who walks in from town, whose browser has stopped listing what it fetches.
    visitor.page.add_init_script("performance.setResourceTimingBufferSize(0)")
    page = visitor.open("/spare-change").page
    wait_until_kept(page)
    visitor.context.set_offline(True)
    page.reload()
    visitor.button("Begin a life").click()
    expect(page.get_by_text("This life will not rank")).to_be_visible()
    visitor.button("The first morning").click()
    visitor.button("Ask for change").click()
    needs = page.locator("label:has(progress)").all_text_contents()
    page.reload()
    expect(page.locator("label:has(progress)")).to_have_text(needs)
    assert stored(page, "current")["moves"] == "beg"
    beg_to_the_end(page)
    expect(page.get_by_text("is not on the boards")).to_be_visible()
    with page.expect_download() as download:
        visitor.button("Save the picture").click()
    assert Image.open(download.value.path()).size == (1200, 630)


def test_a_damaged_save_is_explained_and_kept(people):
    visitor = people.visitor(PHONE).open("/spare-change")
    page = visitor.page
    begin(visitor)
    sound = page.evaluate("key => localStorage[key]", SAVE)
    damage = [
        (SAVE, sound[:-20]),
        (SAVE, sound.replace('"moves":""', '"moves":"open_stall"')),
        (SAVE, sound.replace('"format":1', '"format":2')),
        ("newtown.street.lives", '{"format":1,"value":[{"key":"x"}]}'),
        ("newtown.street.career", '{"format":1,"value":{"lives":"three"}}'),
    ]
    for key, text in damage:
        page.evaluate("([key, text]) => { localStorage[key] = text }", [key, text])
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("could not be read")
    begin(visitor)
    beg(page, turns=1)
    assert {text for _, text in damage} <= set(page.evaluate("Object.values(localStorage)"))


def test_with_the_server_down_it_plays_the_same_and_each_online_panel_says_so(
    people, server, watchdog
):
    watchdog.allow("status of 500")
    visitor = people.visitor(DESKTOP, service_workers="block").open("/spare-change")
    page = visitor.page
    begin(visitor)
    life_id = stored(page, "current")["id"]
    page.route("**/api/**", lambda route: route.fulfill(status=500, body="Down"))
    page.reload()
    visitor.button("The first morning").click()
    expect(page.get_by_text(DOWN)).to_be_visible()
    visitor.button("Send feedback").click()
    page.get_by_label("Your message").fill("Is anybody there?")
    visitor.button("Send", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text(DOWN)
    expect(page.get_by_label("Your message")).to_have_value("Is anybody there?")
    page.reload()
    visitor.button("The first morning").click()
    beg_to_the_end(page)
    expect(page.get_by_text(f"on your next visit. {DOWN}")).to_be_visible()

    page.get_by_role("link", name="Boards").click()
    for tab in ("Overview", "Hall of Honour", "Daily", "Players", "All lives"):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_text(DOWN)).to_be_visible()
    visitor.open(f"/spare-change/story/{life_id}")
    expect(page.get_by_text(DOWN)).to_be_visible()
    visitor.open("/spare-change/endings").button("Get a code").click()
    expect(page.get_by_text(DOWN)).to_be_visible()
    visitor.open("/spare-change").button("Today's life").click()
    expect(page.get_by_text(DOWN)).to_be_visible()
    begin(visitor)
    assert stored(page, "current")["id"] is None

    page.unroute("**/api/**")
    server.advance(60)
    with page.expect_response("**/finish"):
        page.reload()
    assert [row["id"] for row in server.call("/api/public/street/all-lives/score")["rows"]] == [
        life_id
    ]


def test_a_tip_shows_once_and_an_event_types_out_until_enter(people):
    visitor = people.visitor(PHONE).open("/spare-change/settings")
    page = visitor.page
    visitor.button("Slow").click()
    visitor.button("Full").click()
    begin(visitor.open("/spare-change"))
    assert_accessible(page)
    # A seed of our own, since the first days of any other might hold no event.
    store(page, "current", stored(page, "current") | {"id": None, "seed": 1})
    page.reload()
    visitor.button("The first morning").click()
    event, tips = page.get_by_role("dialog"), []
    has_read = False
    while not (has_read and page.get_by_role("heading", name=re.compile("Day [3-9]")).count()):
        if event.count() and not has_read:
            expect(event.locator("[aria-busy=true]")).to_be_visible()
            page.keyboard.press("Enter")
            expect(event.locator("[aria-busy=true]")).to_have_count(0, timeout=1000)
            assert_accessible(page)
            has_read = True
        tips += page.get_by_text("It is night. Sleep").all_inner_texts()
        for key in ("Digit1", "Enter") if event.count() else ("Digit1",):
            page.keyboard.press(key)
    assert len(tips) == 1


def test_a_life_that_gets_out_earns_a_poster_and_can_be_watched_again(people, server):
    visitor = people.visitor(PHONE).open("/spare-change")
    page = visitor.page
    career = {"lives": 9, "escapes": 0, "days": 90, "bestScore": 0, "cities": [], "endings": []}
    store(page, "career", career | {"earned": ["first_life"]})
    escape(visitor, server)
    for earned in ("A Door That Shuts", "Ten Pairs of Shoes", "Dawn"):
        expect(page.get_by_role("listitem").filter(has_text=earned).first).to_be_visible()
    visitor.button("Dawn").click()
    with page.expect_download() as download:
        visitor.button("Save the picture").click()
    poster = Image.open(download.value.path()).convert("RGB")
    assert (poster.size, poster.getpixel((20, 700))) == ((1080, 1350), (0xFD, 0xEE, 0xDD))
    assert_accessible(page)
    ending = page.get_by_role("heading", level=1).inner_text()

    page.get_by_role("link", name="Achievements").click()
    bar = page.get_by_role("progressbar", name="No Longer Strangers")
    expect(bar).to_have_attribute("aria-valuenow", "10")
    assert_accessible(page)

    visitor.open("/spare-change/lives").button("Watch it again").click()
    slider = page.get_by_role("slider")
    for button, moment in (("One step on", "1"), ("One step on", "2"), ("One step back", "1")):
        visitor.button(button).click()
        expect(slider).to_have_value(moment)
    assert_accessible(page)
    visitor.button("To the end").click()
    expect(page.get_by_text(ending).last).to_be_visible()
    last = slider.input_value()
    slider.fill(str(int(last) - 5))
    visitor.button("16×").click()
    visitor.button("Play", exact=True).click()
    expect(slider).to_have_value(last)
