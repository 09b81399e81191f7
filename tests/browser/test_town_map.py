from playwright.sync_api import expect

from tests.support.social import AVATAR


def test_the_map_works_by_keyboard(people, server):
    people.player("Ada").post("/api/ghosts")
    server.start_hunt()
    visitor = people.visitor().open()
    light = visitor.button("Ada: Free")
    light.focus()
    before = light.bounding_box()
    # At a fractional position, the browser reports 44 px as 43.99997.
    assert round(min(before["width"], before["height"]), 2) >= 44

    visitor.page.keyboard.press("ArrowRight")
    expect(visitor.button("Reset the map")).to_be_visible()
    assert light.bounding_box()["x"] < before["x"]
    visitor.page.keyboard.press("Enter")
    expect(visitor.dialog("Ada")).to_contain_text("plus ₥26.66")


def test_a_light_wears_its_players_face(people, server):
    for name, hair_colour in (("Ada", 6), ("Bayo", 7)):
        ghost = people.player(name)
        ghost.call("PUT", "/api/avatar", AVATAR | {"hair_colour": hair_colour})
        ghost.post("/api/ghosts")
    server.start_hunt()
    visitor = people.visitor().open()
    # Pink and blue hair, which no avatar has until it is chosen.
    for name, hair in (("Ada", "#ef6aa7"), ("Bayo", "#2f9fe0")):
        expect(visitor.button(f"{name}: Free").locator(f"[fill='{hair}']").first).to_be_visible()


def test_a_big_town_is_browsed_by_district(people, server):
    def light(tile, name):
        return {"id": name, "name": name, "state": "free", "wins": 0, "losses": 0, "tile": tile}

    # The replies are staged, because signing up 500 ghosts would take minutes.
    server.start_hunt()
    lights = [light(20 * number, f"Ghost {number}") for number in range(500)]
    crowd = {"tiles": 10_440, "ghost_count": 502, "ghosts": lights, "more_districts": [3]}
    replies = {
        "town": server.call("/api/town") | crowd,
        "town/districts/3": {"ghosts": [light(1, "<b>Far</b>")], "after": "far"},
        "town/districts/3?after=far": {"ghosts": [light(2, "Further")], "after": None},
    }
    visitor = people.visitor()
    visitor.page.route(
        lambda url: "/api/town" in url,
        lambda route: route.fulfill(json=replies[route.request.url.partition("/api/")[2]]),
    )

    visitor.open().button("District 4").click()
    expect(visitor.button("<b>Far</b>: Free")).to_be_attached()
    visitor.button("Next page").click()
    expect(visitor.button("Further: Free")).to_be_attached()
    expect(visitor.button("Next page")).to_have_count(0)
    visitor.button("Main list").click()
    expect(visitor.button("Further")).to_have_count(0)
