"""Score games with real keys and a real mouse, against the real server."""

import os

import pytest
from playwright.sync_api import expect

from chalicelib.games import catalog
from tests.browser.people import DESKTOP, PHONE
from tests.games.expert import expert_run
from tests.support import node

SCORE_GAMES = [game for game in catalog.all_games() if game.kind == "score"]
OPENED = SCORE_GAMES if os.environ.get("NEWTOWN_FULL") else SCORE_GAMES[::15]
BATCHES = [OPENED[start : start + 15] for start in range(0, len(OPENED), 15)]

TOUCH = 1
KEYS = {2: "ArrowLeft", 4: "ArrowRight", 8: "ArrowUp", 16: "ArrowDown", 32: "Space", 64: "x"}
# Playwright cannot see a body that the client sends as a stream.
KEEP_LOG = """{
  const send = window.fetch;
  window.fetch = async (request, ...rest) => {
    if (request.url?.endsWith("/finish")) window.sentLog = await request.clone().json();
    return send(request, ...rest);
  };
}"""


def wait_for_tick(page, tick):
    page.wait_for_function(
        "tick => Number(document.querySelector('dialog canvas')?.dataset.tick ?? tick) >= tick",
        arg=tick,
    )


def first_felt(game, seed, inputs):
    return node.ask("feel-inputs", game=game.id, seed=seed, inputs=inputs)


def open_as_the_expert_does(page, game, seed):
    """The expert's first two presses that count, none before its tick, by real mouse and keys."""
    inputs = expert_run(game.id, seed)["inputs"]
    felt = first_felt(game, seed, inputs)
    box = page.locator("dialog canvas").bounding_box()
    scale = box["width"] / 360
    presses = [change for change in inputs if change[3]]
    # A memory game takes no notice of presses while it shows what is to be remembered.
    ignored = max(sum(change[0] <= felt for change in presses) - 1, 0)
    for tick, x, y, buttons in presses[ignored : ignored + 2]:
        wait_for_tick(page, tick + 1)
        if not page.locator("dialog canvas").count():
            return
        if buttons & TOUCH:
            # The expert can touch the very edge of the stage, where a mouse would miss it.
            x, y = min(max(x, 6), 354), min(max(y, 6), 534)
            page.mouse.click(box["x"] + x * scale, box["y"] + y * scale, delay=150)
        for key in (key for bit, key in KEYS.items() if buttons & bit):
            page.keyboard.press(key, delay=150)
    wait_for_tick(page, tick + 6)


def end_run(person):
    """Pause and end the run, unless it has ended by itself."""
    page = person.page
    page.keyboard.press("p")
    end, outcome = person.button("End the run"), page.get_by_role("button", name="Play again")
    expect(end.or_(outcome)).to_be_visible()
    if end.is_visible():
        end.click()


@pytest.mark.parametrize("games", BATCHES, ids=lambda games: games[0].id)
def test_each_game_opens_responds_to_input_and_is_scored_as_the_browser_saw_it(
    people, server, games
):
    ada = people.player("Ada", PHONE)
    ada.context.add_init_script(KEEP_LOG)
    page = ada.open("/games").page
    for game in games:
        page.get_by_role("button", name=game.name, exact=True).click()
        with page.expect_response("**/api/runs") as started:
            ada.button("Play", exact=True).click()
        seed = started.value.json()["seed"]
        server.advance(game.seconds)
        with page.expect_response("**/finish") as finished:
            open_as_the_expert_does(page, game, seed)
            end_run(ada)
        inputs = page.evaluate("sentLog.inputs")
        assert first_felt(game, seed, inputs) is not None, game.id
        # The server counts a play only if the log holds input.
        assert ada.get("/api/bests")["games"][game.id]["plays"] == 1
        expect(page.locator("dialog strong")).to_have_text(f"{finished.value.json()['score']:,}")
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
