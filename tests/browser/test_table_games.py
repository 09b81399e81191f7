"""Table games in a real browser: by touch, by keyboard, on one phone and online."""

import os
from random import Random

from playwright.sync_api import expect

from chalicelib.tables.library import LISTINGS
from tests.browser.accessibility import assert_accessible
from tests.browser.people import PHONE
from tests.games.expert import expert_run

GAMES = [listing.id for listing in LISTINGS if not listing.is_duel]
FULL = bool(os.environ.get("NEWTOWN_FULL"))
SAMPLE = GAMES if FULL else Random(1).sample(GAMES, 4)


def moves_made(person):
    return int(person.page.locator("[data-move-number]").get_attribute("data-move-number"))


def make_a_move(person):
    """Tap what lights up until that is a whole move."""
    # Drawing does not end a turn in every game, so it comes last.
    plays = person.page.locator("[data-next]:not([data-next=draw])")
    with person.page.expect_response("**/moves") as sent:
        while True:
            (plays if plays.count() else person.page.locator("[data-next]")).last.click()
            if not person.page.locator("[data-move-number] [aria-pressed=true]").count():
                break
    assert sent.value.ok


def wait_for_turn(person):
    expect(person.page.locator("[data-next]").or_(person.button("Rematch")).first).to_be_visible()


def test_each_game_takes_a_move_and_the_computer_answers(people):
    visitor = people.visitor(PHONE, reduced_motion="no-preference" if FULL else "reduce")
    for game in SAMPLE:
        visitor.open(f"/games/{game}").button("Play", exact=True).click()
        own_moves = 0
        wait_for_turn(visitor)
        # A player may move several times running, or win before the computer's turn comes.
        while not visitor.button("Rematch").count():
            make_a_move(visitor)
            own_moves += 1
            wait_for_turn(visitor)
            if moves_made(visitor) > own_moves:
                break
        assert moves_made(visitor) > own_moves or visitor.button("Rematch").count(), game


def test_a_visitor_plays_by_keyboard_resumes_and_hands_the_phone_over(people):
    visitor = people.visitor().open("/games/chess")
    page = visitor.page
    visitor.button("Play", exact=True).click()
    visitor.button("Pawn e2").press("Enter")
    expect(visitor.button("Square e4")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Bolt played")).to_be_visible()
    page.reload()
    expect(visitor.button("Pawn e3")).to_be_visible()

    visitor.open("/games/crazy-eights")
    page.get_by_role("tab", name="One phone").click()
    visitor.button("Play", exact=True).click()
    expect(page.get_by_text("Pass the phone to Player 1")).to_be_visible()
    expect(page.locator("[data-move-number]")).to_have_count(0)
    visitor.button("Show my hand").click()
    expect(visitor.button("Draw a card")).to_be_visible()


def test_two_players_meet_at_an_open_seat_and_play_to_a_rematch(people):
    ada, bayo = people.player("Ada", PHONE), people.player("Bayo")
    ada.open("/games/four-in-a-row").page.get_by_role("tab", name="Online").click()
    ada.button("Open a table").click()
    expect(ada.page.get_by_text("Waiting for an opponent")).to_be_visible()
    bayo.open("/games/four-in-a-row").button("Sit down").click()

    for _ in range(3):
        ada.button("Column 1").click()
        bayo.button("Column 2").click()
    ada.button("Column 1").click()
    expect(ada.page.get_by_text("You win!")).to_be_visible()
    expect(bayo.page.get_by_text("Ada won")).to_be_visible()

    ada.button("Rematch").click()
    bayo.button("Accept the rematch").click()
    bayo.button("Column 4").click()
    expect(ada.page.get_by_text("Bayo dropped a disc in column 4.")).to_be_visible()


def test_a_player_is_coached_runs_out_of_time_plays_again_and_resigns(people, server):
    ada = people.player("Ada", PHONE)
    run = ada.post("/api/runs", {"game": "uppy"})
    server.advance(60)
    won = ada.post(f"/api/runs/{run['id']}/finish", expert_run("uppy", run["seed"], ticks=900))
    page = ada.open("/games/oware").page
    page.get_by_label("Turn timer").check()
    ada.button("Play", exact=True).click()

    ada.button("Coach").click()
    ada.button("Show me a move").click()
    page.locator("[aria-description='The coach suggests this']").click()
    expect(page.get_by_text("Bolt sowed")).to_be_visible()
    assert ada.get("/api/me")["credits"] == won["credits"] - 50
    page.reload()
    expect(page.locator("[data-move-number='2']")).to_be_visible()
    expect(ada.dialog("Oware").get_by_role("timer")).to_be_visible()

    server.advance(90)
    ada.button("Pit 1,").or_(ada.button("Pit 6,")).first.click()
    expect(page.get_by_text("Time ran out")).to_be_visible()
    ada.button("Rematch").click()
    expect(page.get_by_text("Bolt sowed")).to_be_visible()
    ada.button("Resign").click()
    ada.button("Yes, resign").click()
    expect(page.get_by_text("By resignation")).to_be_visible()


def test_a_thumb_can_raise_any_amount_and_just_miss_a_narrow_point(people):
    visitor = people.visitor(PHONE).open("/games/holdem")
    page = visitor.page
    page.get_by_role("tab", name="One phone").click()
    visitor.button("Play", exact=True).click()
    visitor.button("Show my hand").click()
    visitor.button("Raise").click()
    page.get_by_role("slider").fill("46")
    visitor.button("One chip more").click()
    assert_accessible(page)
    visitor.button("Raise to 47").click()
    visitor.button("Show my hand").click()
    expect(visitor.button("Call 37")).to_be_visible()

    visitor.open("/games/backgammon").page.get_by_role("tab", name="One phone").click()
    visitor.button("Play", exact=True).click()
    # Whatever the opening roll, the eight point can move, and the nine point beside it is empty.
    eight = visitor.button("Point 8", exact=True)
    box = eight.bounding_box()
    page.touchscreen.tap(box["x"] - 12, box["y"] + box["height"] / 2)
    expect(eight).to_have_attribute("aria-pressed", "true")
