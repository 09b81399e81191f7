"""The Arcade with real keys and a real mouse, against the real server."""

from playwright.sync_api import expect

from tests.browser.people import DESKTOP, PHONE, TIMEOUT_MS
from tests.browser.test_games import end_run
from tests.games.expert import expert_run

# Whether a colour is anywhere along the left edge of the stage.
AT_LEFT_EDGE = """([red, green, blue]) => {
    const canvas = document.querySelector('dialog canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width / 15, canvas.height);
    return data.some((each, at) => each === red && data[at + 1] === green && data[at + 2] === blue);
}"""


def on_stage(page, x, y):
    box = page.locator("dialog canvas").bounding_box()
    return box["x"] + box["width"] * x / 360, box["y"] + box["height"] * y / 540


def wait_for_tick(page, tick):
    page.wait_for_function(
        "tick => document.querySelector('dialog canvas')?.dataset.tick >= tick",
        arg=tick,
    )


def let_the_game_notice(page):
    wait_for_tick(page, int(page.locator("dialog canvas").get_attribute("data-tick")) + 3)


def drag_the_keeper_to_the_edge(page):
    page.mouse.move(*on_stage(page, 250, 450))
    page.mouse.down()
    let_the_game_notice(page)
    page.mouse.move(*on_stage(page, 150, 450))
    page.wait_for_function(AT_LEFT_EDGE, arg=[0xFF, 0x8A, 0x3C], polling=200)
    page.mouse.up()


def steer_uppy_to_the_edge(page):
    page.keyboard.down("ArrowLeft")
    page.wait_for_function(AT_LEFT_EDGE, arg=[0xFF, 0xD9, 0x3D], polling=200)
    page.keyboard.up("ArrowLeft")


def walk_south_out_of_the_meadow(page):
    page.keyboard.down("ArrowDown")
    expect(page.get_by_text("Sunken Fen")).to_be_visible(timeout=TIMEOUT_MS)
    page.keyboard.up("ArrowDown")


def buy_critters_and_fight(page):
    for x, y in ((38, 445), (109, 445), (180, 445), (290, 514)):
        page.touchscreen.tap(*on_stage(page, x, y))
        let_the_game_notice(page)
    expect(page.get_by_text("Round 2")).to_be_visible(timeout=TIMEOUT_MS)


CABINETS = {
    "Nightfall": drag_the_keeper_to_the_edge,
    "Uppy": steer_uppy_to_the_edge,
    "Taevaria": walk_south_out_of_the_meadow,
    "Critter Tactics": buy_critters_and_fight,
}


def test_each_game_opens_takes_input_and_is_scored_as_the_browser_saw_it(people, server):
    ada = people.player("Ada", PHONE).open("/arcade")
    page = ada.page
    for name, play in CABINETS.items():
        page.get_by_role("link", name=name).click()
        ada.button("Play", exact=True).click()
        wait_for_tick(page, 1)
        server.advance(300)
        with page.expect_response("**/finish", timeout=3 * TIMEOUT_MS) as finished:
            play(page)
            end_run(ada)
        score = finished.value.json()["score"]
        expect(page.locator("dialog strong")).to_have_text(f"{score:,}")
        ada.button("Close").click()
    # The server keeps a run only if its log holds input.
    assert len(ada.get("/api/arcade/profile")["bests"]) == len(CABINETS)
    page.get_by_role("tab", name="You").click()
    expect(page.get_by_text("Uppy: Level 1")).to_be_visible()


def test_credits_from_long_climbs_show_in_the_feed_and_buy_a_prize(people, server):
    ada = people.player("Ada", DESKTOP)
    while ada.get("/api/me")["credits"] < 1500:
        run = ada.post("/api/runs", {"game": "uppy"})
        server.advance(200)
        ada.post(f"/api/runs/{run['id']}/finish", expert_run("uppy", run["seed"], ticks=5400))
    won = ada.get("/api/me")["credits"]

    page = ada.open("/arcade").page
    ada.button("Neon").click()
    ada.button("Buy for 1,500 credits").click()
    expect(ada.button("Neon")).to_contain_text("Yours")
    expect(page.get_by_label("Your credits")).to_have_text(f"{won - 1500:,}")
    page.get_by_role("tab", name="Latest").click()
    expect(page.get_by_text("Ada played Uppy").first).to_be_visible()
