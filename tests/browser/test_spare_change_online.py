"""What Spare Change's players leave for each other, and what operators do about it."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.operating import open_console
from tests.browser.people import PHONE
from tests.browser.street import beg_to_the_end, begin, begun_until, finish_elsewhere, store


def test_a_survivor_is_honoured_and_a_grave_takes_a_candle(people, server):
    survivor = finish_elsewhere(server, "escaped", "balanced")["line"]
    begun, moves = begun_until(server, "died", None, name="Dao")
    server.call(f"/api/street/lives/{begun['id']}/finish", {"moves": moves})
    visitor = people.visitor(PHONE).open("/spare-change/boards?tab=hall")
    page = visitor.page
    expect(page.get_by_text("Played by Nok")).to_be_visible()
    expect(page.get_by_text("Turning point")).to_be_visible()
    assert_accessible(page)

    city = survivor["facts"]["cities"][0]
    visitor.open(f"/spare-change/boards?board={city}")
    expect(page.get_by_label("By first city")).to_have_value(city)
    expect(page.get_by_role("link", name="1 Nok")).to_be_visible()

    # The same seed begins in the city where Dao's life ended.
    log = {"id": None, "seed": begun["seed"], "rules": begun["rules_version"], "moves": ""}
    store(page, "current", log)
    visitor.open("/spare-change/play").button("The first morning").click()
    visitor.button("Light a candle (0 lit)").click()
    expect(visitor.button("Light a candle (1 lit)")).to_be_visible()


def test_a_life_leaves_a_story_a_note_and_an_ending(people, server):
    visitor = people.visitor(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open("/spare-change").page

    def sees(text):
        expect(page.get_by_text(text).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_role("textbox").fill("Lek")
    begin(visitor)
    page.get_by_label("A few words").fill("<b>The tap works</b>")
    visitor.button("Leave the note").click()
    sees("<b>The tap works</b> — Lek")
    visitor.button("Report this note").click()
    visitor.button("It is spam").click()
    expect(page.get_by_text("The tap works")).to_have_count(0)
    visitor.button("Send feedback").click()
    page.get_by_label("Your message").fill("More dogs, please")
    visitor.button("Send", exact=True).click()
    expect(page.get_by_text("It has been sent")).to_be_visible()
    page.reload()
    visitor.button("The first morning").click()
    server.advance(60)
    beg_to_the_end(page)
    visitor.button("Copy a link").click()
    sees("Copied")
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    sees("Played by Lek")

    visitor.open("/spare-change/boards")
    sees("Record: longest life")
    visitor.open("/spare-change/boards?tab=daily")
    sees("Lek")
    page.get_by_role("tab", name="Players").click()
    sees("1 begun · 1 finished")
    visitor.open("/spare-change/lives")
    sees("keeps your last 100")
    visitor.open("/spare-change/endings")
    visitor.button("Get a code").click()
    code = page.locator("code").inner_text()

    other = people.visitor(PHONE).open("/spare-change/endings")
    page = other.page
    expect(page.locator("[data-found=true]")).to_have_count(0)
    page.get_by_label("A code from another device").fill(code)
    other.button("Bring its endings here").click()
    expect(page.locator("[data-found=true]")).to_have_count(1)
    sees("A hidden ending")

    page = open_console(people, server, "/ops/spare-change", PHONE).page
    page.get_by_role("button", name="Done").click()
    sees("Reopen")
    page.goto("/ops/reports")
    sees("<b>The tap works</b>")
    sees("Reported by a guest")
