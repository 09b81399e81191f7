"""Score games with real keys and a real mouse, against the real server."""

import os

import pytest
from playwright.sync_api import expect

from chalicelib.games import catalog
from tests.browser.people import DESKTOP, PHONE
from tests.games.expert import expert_run

SCORE_GAMES = [game for game in catalog.all_games() if game.kind == "score"]
OPENED = SCORE_GAMES if os.environ.get("NEWTOWN_FULL") else SCORE_GAMES[::15]
BATCHES = [OPENED[start : start + 15] for start in range(0, len(OPENED), 15)]


def picture(page):
    return page.locator("dialog canvas").evaluate("canvas => canvas.toDataURL()")


def wait_for_tick(page, tick):
    page.wait_for_function(
        "tick => Number(document.querySelector('dialog canvas')?.dataset.tick ?? tick) >= tick",
        arg=tick,
    )


def poke(page):
    """A drag, a tap and every key."""
    box = page.locator("dialog canvas").bounding_box()
    middle = box["x"] + box["width"] / 2
    page.mouse.move(middle, box["y"] + box["height"] * 0.7)
    page.mouse.down()
    page.mouse.move(middle + 30, box["y"] + box["height"] * 0.55, steps=4)
    page.mouse.up()
    for key in ("ArrowLeft", "ArrowUp", "Space"):
        page.keyboard.press(key, delay=60)


def end_run(person):
    """Pause and end the run, unless it has ended by itself, and return the server's verdict."""
    page = person.page
    with page.expect_response("**/finish") as finished:
        page.keyboard.press("p")
        end, outcome = person.button("End the run"), page.get_by_role("button", name="Play again")
        expect(end.or_(outcome)).to_be_visible()
        if end.is_visible():
            end.click()
    return finished.value


@pytest.mark.parametrize("games", BATCHES, ids=lambda games: games[0].id)
def test_each_game_opens_takes_input_and_is_scored_as_the_browser_saw_it(people, server, games):
    ada = people.player("Ada", PHONE).open("/games")
    page = ada.page
    for game in games:
        page.get_by_role("button", name=game.name, exact=True).click()
        ada.button("Play", exact=True).click()
        wait_for_tick(page, 1)
        server.advance(game.seconds)
        before = picture(page)
        poke(page)
        assert picture(page) != before, game.id
        finished = end_run(ada)
        # The server counts a play only if the log holds input.
        assert ada.get("/api/bests")["games"][game.id]["plays"] == 1
        expect(page.locator("dialog strong")).to_have_text(f"{finished.json()['score']:,}")
        ada.button("Close").click()


def test_a_visitor_finds_a_game_watches_its_best_run_and_takes_turns(people, server):
    ada = people.player("Ada")
    run = ada.post("/api/runs", {"game": "archery"})
    server.advance(60)
    ada.post(f"/api/runs/{run['id']}/finish", expert_run("archery", run["seed"]))

    visitor = people.visitor(DESKTOP).open("/games")
    page = visitor.page
    page.get_by_role("searchbox").fill("arch")
    page.get_by_role("button", name="Archery", exact=True).click()
    expect(visitor.dialog("Archery")).to_contain_text("Ada")
    visitor.button("Watch the best run").click()
    expect(page.get_by_label("Score", exact=True)).to_have_text("10")
    page.keyboard.press("Escape")
    visitor.button("Stop watching").click()

    visitor.button("Take turns on this phone").click()
    visitor.button("2 players").click()
    for seat in (1, 2):
        visitor.button(f"Player {seat}, go").click()
        visitor.button("Pause").click()
        visitor.button("End the run").click()
    expect(visitor.button("Done")).to_be_visible()
