import re

from playwright.sync_api import expect

from chalicelib.town import layout
from tests.browser.accessibility import assert_accessible
from tests.browser.duelling import challenge, expect_in_duel, throw
from tests.running import eventually

# Every pixel is shaded in software here.
SMALL = {"viewport": {"width": 800, "height": 500}}
WITHOUT_WEBGL = """{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
  };
}"""
LOSE_CONTEXT = """(canvas) =>
  canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()"""
SET_HIDDEN = """(value) => Object.defineProperty(document, "hidden", {value, configurable: true})"""
FRAMES_DRAWN_IN_FIVE_TICKS = """async () => {
  const before = cityStats.frames;
  for (let tick = 0; tick < 5; tick += 1) await new Promise(requestAnimationFrame);
  return cityStats.frames - before;
}"""


def open_city(person, query=""):
    person.open(f"/?stats=1&{query}")
    eventually(lambda: person.page.evaluate("window.cityStats?.complete"), seconds=120)
    return person.page


def test_a_hunter_taps_a_light_in_the_city_and_wins_the_duel(people, server):
    ada, bayo = people.player("Ada"), people.player("Bayo", SMALL)
    ada.post("/api/ghosts")
    server.start_hunt()
    page = open_city(bayo)
    assert page.evaluate("cityStats.triangles") > 20_000
    bayo.button("Hide").click()

    challenge(bayo, "Ada")
    duel = f"/api/duels/{ada.get('/api/me')['play']['duel']['id']}"
    ada.post(f"{duel}/accept")
    for turn in (1, 2):
        throw(bayo, "Paper")
        expect_in_duel(bayo, "Locked in")
        ada.post(f"{duel}/throws", {"turn": turn, "throw": "rock"})

    expect(bayo.dialog("Duel")).to_contain_text("₥26.66")
    assert bayo.mint == 226_66


def test_a_visitor_finds_the_servers_stadium_and_then_chooses_lite(people, server):
    server.start_hunt()
    places = layout.directory(server.call("/api/town")["round"], 400)
    stadium = next(lot for lot in places if lot.kind == "stadium")
    visitor = people.visitor(SMALL)
    page = open_city(visitor)

    visitor.button("Places", exact=True).click()
    page.get_by_role("searchbox").fill("stadium")
    visitor.button(stadium.name).click()
    expect(visitor.dialog(stadium.name)).to_contain_text(stadium.address)
    visitor.button("Look closer").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.evaluate(FRAMES_DRAWN_IN_FIVE_TICKS)
    page.mouse.click(400, 250)
    expect(visitor.dialog(stadium.name)).to_be_visible()
    visitor.button("Close", exact=True).click()
    assert_accessible(page)

    visitor.button("Games", exact=True).click()
    expect(visitor.button("Archery", exact=True)).to_be_visible()
    visitor.button("Close").click()
    visitor.button("Lite", exact=True).click()
    expect(page).to_have_url(f"{server.url}/lite")
    scripts = []
    page.on("request", lambda request: scripts.append(request.url))
    visitor.open("/")
    expect(visitor.button("3D city")).to_be_visible()
    assert not any("CityPage" in script for script in scripts)


def test_the_city_rests_when_unseen_and_gives_way_to_lite_when_its_context_is_lost(people):
    phone = {"viewport": {"width": 320, "height": 480}}
    visitor = people.visitor(phone, reduced_motion="no-preference")
    page = open_city(visitor)
    assert page.evaluate(FRAMES_DRAWN_IN_FIVE_TICKS) > 0

    page.evaluate(SET_HIDDEN, True)
    assert page.evaluate(FRAMES_DRAWN_IN_FIVE_TICKS) == 0
    page.evaluate(SET_HIDDEN, False)
    visitor.button("Sign in").click()
    eventually(lambda: page.evaluate(FRAMES_DRAWN_IN_FIVE_TICKS) == 0)

    page.locator("main canvas").evaluate(LOSE_CONTEXT)
    expect(page.get_by_text("stopped drawing the 3D city")).to_be_visible()
    expect(page).to_have_url(re.compile("/lite"))


def test_a_browser_without_webgl_is_told_why_it_gets_lite(people, server):
    visitor = people.visitor(SMALL)
    visitor.page.add_init_script(WITHOUT_WEBGL)
    page = visitor.open("/").page
    expect(page.get_by_text("can't draw the 3D city")).to_be_visible()
    expect(page).to_have_url(f"{server.url}/lite")


def test_lite_is_offered_while_the_city_is_slow_to_download(people, server):
    visitor = people.visitor(SMALL)
    visitor.page.route("**/CityPage-*.js", lambda never_answered: None)
    visitor.page.goto("/", wait_until="commit")

    visitor.button("Skip the 3D city").click()

    expect(visitor.page.get_by_role("timer", name="Game clock")).to_be_visible()
    expect(visitor.page).to_have_url(f"{server.url}/lite")


def test_a_phone_that_saves_data_gets_lite_and_is_told_why(people, server):
    visitor = people.visitor(SMALL)
    visitor.page.add_init_script(
        "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
    )
    page = visitor.open("/").page
    expect(page.get_by_text("To save your data")).to_be_visible()
    expect(page).to_have_url(f"{server.url}/lite")
