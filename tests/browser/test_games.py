"""Score games with real keys and a real mouse, against the real server."""

import os

import pytest
from playwright.sync_api import expect

from chalicelib.games import catalog
from tests.browser.accessibility import assert_accessible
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
# While `isHeld`, the game's clock moves only in `playTo`, so a busy machine makes no press late.
HOLD_CLOCK = """{
  const nextFrame = requestAnimationFrame;
  const TICK_MS = 1000 / 30 + 1e-6;
  let now = 0;
  window.requestAnimationFrame = (draw) =>
    nextFrame(() => draw(window.isHeld ? now : (now += 2 * TICK_MS)));
  window.playTo = async (tick) => {
    let canvas;
    while (!(canvas = document.querySelector("canvas[data-tick]"))) await new Promise(nextFrame);
    for (let left; (left = tick - canvas.dataset.tick) > 0; await new Promise(nextFrame)) {
      now += Math.min(left, 2) * TICK_MS;
    }
  };
}"""


def play_to(page, tick):
    page.evaluate("tick => playTo(tick)", tick)


def first_felt(game, seed, inputs):
    return node.ask("feel-inputs", game=game.id, seed=seed, inputs=inputs)


def open_as_the_expert_does(page, game, seed):
    """The expert's moves until the game has felt one, by real mouse and keys, each on its tick."""
    inputs = expert_run(game.id, seed)["inputs"]
    felt = first_felt(game, seed, inputs)
    box = page.locator("dialog canvas").bounding_box()
    scale, before = box["width"] / 360, 0
    for tick, x, y, buttons in (change for change in inputs if change[0] <= felt):
        play_to(page, tick)
        if buttons & TOUCH:
            # The expert can touch the very edge of the stage, where a mouse would miss it.
            x, y = min(max(x, 3), 357), min(max(y, 12), 528)
            page.mouse.move(box["x"] + x * scale, box["y"] + y * scale)
        set_buttons(page, before, buttons)
        before = buttons
    play_to(page, felt + 1)
    set_buttons(page, before, 0)


def set_buttons(page, before, buttons):
    if (before ^ buttons) & TOUCH:
        (page.mouse.down if buttons & TOUCH else page.mouse.up)()
    for bit, key in KEYS.items():
        if (before ^ buttons) & bit:
            (page.keyboard.down if buttons & bit else page.keyboard.up)(key)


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
    ada.context.add_init_script(KEEP_LOG + HOLD_CLOCK)
    page = ada.open("/games").page
    for game in games:
        page.get_by_role("button", name=game.name, exact=True).click()
        page.evaluate("window.isHeld = true")
        with page.expect_response("**/api/runs") as started:
            ada.button("Play", exact=True).click()
        seed = started.value.json()["seed"]
        server.advance(game.seconds)
        with page.expect_response("**/finish") as finished:
            open_as_the_expert_does(page, game, seed)
            page.evaluate("window.isHeld = false")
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
    assert_accessible(page)
    visitor.button("Stop watching").click()

    visitor.button("Take turns on this phone").click()
    visitor.button("2 players").click()
    for seat in (1, 2):
        visitor.button(f"Player {seat}, go").click()
        visitor.button("Pause").click()
        visitor.button("End the run").click()
    expect(visitor.button("Done")).to_be_visible()


def test_number_keys_answer_a_quiz_and_a_medal_is_paid_and_shown(people, server):
    ada = people.player("Ada", DESKTOP)
    ada.context.add_init_script(HOLD_CLOCK)
    page, before = ada.open("/games/trivia").page, ada.mint
    page.evaluate("window.isHeld = true")
    with page.expect_response("**/api/runs") as started:
        ada.button("Play", exact=True).click()
    server.advance(90)
    answers = [
        tap for tap in expert_run("trivia", started.value.json()["seed"])["inputs"] if tap[3]
    ]
    for number, (_, _, y, _) in enumerate(answers[:7]):
        play_to(page, number * 28)
        page.keyboard.press(str(1 + (y - 290) // 60))
    play_to(page, 7 * 28)
    page.evaluate("window.isHeld = false")
    end_run(ada)
    expect(page.get_by_text("Your best yet")).to_be_visible()
    expect(page.get_by_text("Bronze!")).to_be_visible()
    assert ada.mint - before == 200
    assert_accessible(page)
