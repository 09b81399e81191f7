import re

import pytest
from playwright.sync_api import expect

from tests.browser.duelling import (
    challenge,
    duel_by_api,
    expect_in_duel,
    open_card,
    throw,
    win_point,
)
from tests.browser.people import PHONE
from tests.browser.signing_up import sign_up


@pytest.fixture
def rivals(people, server):
    """Ada is a ghost and Bayo a hunter, as the hunt starts. Neither has opened the game yet."""
    ada, bayo = people.player("Ada", PHONE), people.player("Bayo")
    ada.post("/api/ghosts")
    server.start_hunt()
    return ada, bayo


def heading(person, name):
    return person.page.get_by_role("heading", name=name)


def test_two_people_sign_up_duel_and_are_paid(people, server):
    ada = people.visitor(PHONE).open()
    ada.button("Be a ghost for ₥100").click()
    sign_up(ada, "Ada", "ada@example.com")
    expect(heading(ada, "You are a ghost")).to_be_visible()
    assert ada.mint == 100_00

    bayo = people.player("Bayo", reduced_motion="no-preference")
    server.start_hunt()
    challenge(bayo.open(), "Ada")
    assert bayo.mint == 190_00
    expect_in_duel(ada, "Bayo challenges you!")
    expect(ada.page).to_have_title(re.compile("You are challenged!"))
    ada.button("Accept the duel").click()
    expect(ada.page).not_to_have_title(re.compile("You are challenged!"))

    win_point(bayo, ada)
    win_point(bayo, ada)
    expect_in_duel(bayo, "You won!")
    expect_in_duel(bayo, "₥226.66")
    expect_in_duel(ada, "It cost ₥33.33 of your stake.")
    assert (ada.mint, bayo.mint, server.call("/api/town")["pool"]) == (100_00, 226_66, 6_67)

    ada.button("Back to town").click()
    server.end_hour()
    expect(ada.dialog("Results")).to_contain_text("Stake back₥66.67")
    expect(ada.dialog("Results")).to_contain_text("Nobody won the ₥6.67 pool")
    assert (ada.mint, bayo.mint) == (166_67, 226_66)


def test_a_golden_ghost_takes_the_pool_and_sees_the_results_once(rivals, server):
    ada, bayo = rivals
    for _ in range(3):
        duel_by_api(bayo, ada, winner=ada)
        server.advance(31)
    expect_in_duel(ada.open(), "You are golden!")
    assert ada.mint == 200_00
    ada.button("Back to town").click()

    server.end_hour()
    expect(ada.dialog("Results")).to_contain_text("Prize₥27")
    assert (ada.mint, bayo.mint) == (227_00, 170_00)

    # A fresh load, not a reload, which could restore the open sheet from the history.
    ada.open("/lite?again")
    ada.page.wait_for_load_state("networkidle")
    expect(ada.button("Last game")).to_be_visible()
    expect(ada.dialog("Results")).to_have_count(0)


def test_a_ghost_who_gives_up_a_third_duel_is_out(rivals, server):
    ada, bayo = rivals
    for _ in range(2):
        duel_by_api(bayo, ada, winner=bayo)
        server.advance(31)
    bayo.post("/api/duels", {"ghost": ada.id})

    ada.open().button("Give up and lose ₥33.34").click()
    expect_in_duel(ada, "Lights out")
    ada.button("Back to town").click()
    expect(ada.page.get_by_text("Every light is out")).to_be_visible()
    assert (ada.mint, bayo.mint) == (100_00, 279_99)


def test_a_duel_survives_a_reload(rivals):
    ada, bayo = rivals
    challenge(bayo.open(), "Ada")
    ada.open().button("Accept the duel").click()
    win_point(ada, bayo)
    throw(ada, "Scissors")
    expect_in_duel(ada, "Locked in")

    ada.page.reload()
    bayo.page.reload()
    expect(ada.page.get_by_role("img", name="You: 1 of 2")).to_be_visible()
    expect(ada.button("Scissors")).to_have_attribute("aria-pressed", "true")
    expect_in_duel(bayo, "They have thrown!")
    bayo.page.keyboard.press("2")
    expect_in_duel(ada, "Scissors cut paper. Your point!")
    expect_in_duel(bayo, "Your ₥10 fee goes to the prize pool.")
    assert bayo.mint == 190_00


def test_a_duel_plays_with_the_socket_blocked(rivals):
    ada, bayo = rivals
    blocked = []

    def block(socket):
        blocked.append(socket.url)
        socket.close()

    for person in rivals:
        person.context.route_web_socket("**/ws", block)
        person.open()
    expect(heading(ada, "You are a ghost")).to_be_visible()

    challenge(bayo, "Ada")
    ada.button("Accept the duel").click()
    win_point(bayo, ada)
    win_point(bayo, ada)
    expect_in_duel(bayo, "₥226.66")
    expect_in_duel(ada, "You lost")
    assert len(blocked) >= 2


def test_a_ghost_who_never_answers_loses(rivals, server):
    ada, bayo = rivals
    ada.open().button("How to play").click()
    challenge(bayo.open(), "Ada")
    expect_in_duel(ada, "Bayo challenges you!")

    server.advance(31)
    expect_in_duel(bayo, "Ada did not answer in time.")
    expect_in_duel(ada, "You did not answer in time.")
    assert (ada.mint, bayo.mint) == (100_00, 226_66)
    bayo.button("Back to town").click()
    open_card(bayo, "Ada: Free")
    expect(bayo.dialog("Ada")).to_contain_text("Catch your breath")


def test_a_visitor_can_practise(people):
    page = people.visitor(PHONE).open().page
    page.get_by_role("button", name="Practice", exact=True).click()
    stage = page.get_by_role("dialog", name="Practice duel")
    expect(stage).to_contain_text("NPC")

    reply = {"winner": None}
    while not reply["winner"]:
        with page.expect_response("**/api/practice") as answered:
            stage.get_by_role("button", name="Rock").click()
        reply = answered.value.json()

    expect(stage).to_contain_text("You won!" if reply["winner"] == "hunter" else "You lost")
    expect(stage).to_contain_text("NPC")
    stage.get_by_role("button", name="Play again").click()
    expect(stage.get_by_role("img", name="0 of 2")).to_have_count(2)


def test_ghost_me_next_hour_stakes_only_those_who_are_online(people, server):
    server.start_hunt()
    ada, bayo = people.player("Ada"), people.player("Bayo")
    for person in (ada, bayo):
        person.open().button("Ghost me next hour").click()
        expect(person.button("Cancel next hour")).to_be_visible()
    bayo.page.close()

    server.end_hour()
    expect(heading(ada, "You are a ghost")).to_be_visible()
    server.start_hunt()
    assert [ghost["name"] for ghost in server.call("/api/town")["ghosts"]] == ["Ada"]
    assert (ada.mint, bayo.mint) == (100_00, 200_00)
