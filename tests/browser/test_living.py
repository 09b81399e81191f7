import re

from playwright.sync_api import expect

from tests.browser.duelling import open_card
from tests.browser.people import PHONE
from tests.browser.signing_up import sign_up
from tests.jobs.looking_up import right_option


def card(person):
    return person.page.get_by_role("region", name="Do this now")


def follow_card_to(person, button):
    """Step through the card's ideas, which later features add to, until this one shows."""
    expect(card(person)).to_be_visible()
    for _ in range(20):
        wanted = card(person).get_by_role("button", name=button)
        if wanted.count():
            return wanted.click()
        person.button("Another idea").click()
    raise AssertionError(f"The card never offered {button}")


def sit_interview(person):
    town, place = person.get("/api/town"), person.get("/api/me")["living"]["place"]
    paper = person.page.get_by_role("dialog", name=re.compile("^Interview"))
    for number in range(1, 6):
        expect(paper).to_contain_text(f"Question {number} of 5")
        options = paper.get_by_role("group", name="Answers").get_by_role("button")
        text = paper.get_by_role("heading", level=3).inner_text()
        options.nth(right_option(town, place, text, options.all_inner_texts())).click()


def test_a_newcomer_in_an_empty_town_follows_the_card_to_a_reward_and_a_job(people, server):
    server.advance(25 * 60)
    ada = people.visitor(PHONE).open()
    card(ada).get_by_role("button", name="Claim my balloon").click()
    sign_up(ada, "Ada", "ada@example.com")
    expect(ada.dialog("Your first balloon")).to_be_visible()
    # Nothing is paid until she acts, and then it takes one tap and none of the game's clock.
    assert ada.mint == 200_00
    ada.button("Pop the balloon for ₥5").click()
    expect(ada.dialog("Your first balloon")).to_contain_text("+₥5")
    ada.button("What next?").click()
    expect(ada.button("Your balance")).to_contain_text("₥205")

    follow_card_to(ada, "See who's hiring")
    ada.button("Line cook").click()
    ada.button("Ask for an interview").click()
    sit_interview(ada)
    ada.button("Watch my pay grow").click()
    expect(ada.button("More pay in")).to_be_disabled()
    server.advance(12 * 60)
    ada.open()
    follow_card_to(ada, "Check my pay")
    ada.button("Collect my pay").click()
    expect(ada.page.get_by_role("region", name="Pay slip")).to_contain_text("Paid to you₥4.50")
    assert ada.mint == 209_00
    assert ada.get("/api/me")["living"]["place"]["kind"] == "restaurant", "A reload keeps her in."


def test_a_player_levels_up_saves_gives_and_goes_out(people, server):
    ada, bayo = people.player("Ada"), people.player("Bayo")
    for player in (ada, bayo):
        player.post("/api/ghosts")
    server.start_hunt()
    follow_card_to(ada.open(), "See the price")
    ada.button("Level up for ₥40").click()
    expect(ada.dialog("My level").get_by_role("heading", name="Level 2")).to_be_visible()
    ada.button("Close").click()

    ada.button("Your 1-day streak").click()
    expect(ada.dialog("Daily streak")).to_contain_text("Today is done")
    ada.button("Close").click()

    ada.button("Your balance").click()
    ada.button("New pot").click()
    ada.page.get_by_label("What is it for?").fill("<b>Rent</b>")
    ada.button("Start the pot").click()
    ada.button("<b>Rent</b>").click()
    ada.page.get_by_label("How much mint?").fill("12.5")
    ada.button("Put in").click()
    expect(ada.button("<b>Rent</b>")).to_contain_text("₥12.50")
    ada.button("Close").click()

    ada.button("Find a place").click()
    ada.page.get_by_role("searchbox").fill("stadium")
    ada.button("Stadium ·").click()
    ada.button("Go outside").click()
    ada.button("Menu").click()
    ada.button("Leaderboards").click()
    ada.page.get_by_role("tab", name="Places").click()
    expect(ada.dialog("Leaderboards").get_by_role("listitem")).to_contain_text("Ada1 place")

    open_card(ada.open(), "Bayo")
    ada.button("Give mint").click()
    ada.button("₥5", exact=True).click()
    ada.button("Give ₥5").click()
    expect(ada.dialog("A gift for Bayo")).to_be_hidden()
    assert (ada.mint, bayo.mint) == (39_50, 105_00)


def test_a_passing_balloon_can_be_popped(people, server):
    ada = people.player("Ada", PHONE)
    server.start_hunt()
    ada.post(f"/api/balloons/{ada.get('/api/me')['living']['balloon']['id']}/pop")
    while not (balloon := ada.get("/api/me")["living"]["balloon"]):
        server.advance(60)
    server.set_clock(max(balloon["rises_at"], server.now))
    ada.open().button("Pop the balloon").click()
    expect(ada.button("Your balance")).to_contain_text("₥210")
    expect(ada.button("Pop the balloon")).to_be_hidden()
