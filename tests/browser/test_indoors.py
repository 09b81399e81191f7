"""A night out: one player in the 3D club and one in Lite dance together, and spray."""

from playwright.sync_api import expect

from chalicelib.town import layout
from tests.browser.accessibility import assert_accessible
from tests.browser.people import PHONE, Person
from tests.running import eventually


def go_in(person, club):
    person.button("Menu", exact=True).click()
    person.dialog("Menu").get_by_role("button", name="Places", exact=True).click()
    person.page.get_by_role("dialog").get_by_role("button", name=club.name).first.click()
    expect(person.button("Dance", exact=True)).to_be_visible()


def test_two_players_dance_together_and_spray(people, server):
    server.start_hunt()
    ada, bayo = people.player("Ada", PHONE), people.player("Bayo", PHONE)
    town = ada.get("/api/town")
    club = next(lot for lot in layout.directory(town["round"], town["tiles"]) if lot.kind == "club")
    scripts = []
    bayo.page.on("response", lambda reply: reply.url.endswith(".js") and scripts.append(reply))
    go_in(bayo.open("/lite"), club)
    go_in(ada.open("/"), club)
    room = ada.dialog(club.name)
    expect(room.locator("[data-look=player]")).to_have_text("Bayo")
    expect(room.locator("[data-look=regular]").first).to_contain_text("NPC")

    for move in ("Groove", "Spin"):
        expect(ada.button(move)).to_be_in_viewport(ratio=1)
    ada.button("Legwork").click()
    expect(ada.button("Legwork")).to_have_attribute("aria-pressed", "true")
    room.get_by_label("Partner").select_option(label="Bayo")
    bayo.button("Dance together").click()
    expect(bayo.page.get_by_role("list", name="Dance floor")).to_contain_text("AdaLegwork")
    expect(bayo.page.get_by_label("Partner")).to_have_value(ada.id)

    assert_accessible(bayo.page)

    before = ada.mint, bayo.mint
    bayo.button("Spray ₥5").click()
    expect(ada.page.get_by_text("Bayo sprayed you with")).to_be_visible()
    assert (ada.mint, bayo.mint) == (before[0] + 5_00, before[1] - 5_00)

    bayo.button("DJ deck").click()
    bayo.button("Mirror Ball").click()
    expect(room).to_contain_text("DJ Bayo plays Mirror Ball")
    bayo.button("Turn the sound on").click()
    bayo.button("Sit down").click()
    expect(bayo.button("Stand up (")).to_be_visible()
    bayo.button("Menu", exact=True).click()
    bayo.button("Free").first.click()
    expect(bayo.button("Menu: having")).to_be_visible()
    bayo.button("Photo booth").click()
    with bayo.page.expect_download() as saved:
        bayo.button("Save the picture").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")

    # Walking off ends the dance.
    room.locator("canvas").press("ArrowDown")
    expect(ada.button("Dance", exact=True)).to_be_visible()

    # Ada sees where Bayo walks, and he is told where she does.
    def spot_of_ada():
        return bayo.get("/api/rooms/mine")["room"]["people"][1]["pose"]["at"]

    first_step = spot_of_ada()
    room.locator("canvas").press("ArrowLeft")
    eventually(lambda: spot_of_ada() != first_step)
    label, sides = room.locator("[data-look=player]"), []
    for x in (-3, 5):
        was_at = label.get_attribute("style")
        bayo.call("PUT", "/api/interior/spot", {"x": x, "z": 6})
        expect(label).not_to_have_attribute("style", was_at)
        sides.append(label.bounding_box()["x"])
    assert sides[0] < sides[1]
    assert scripts
    assert not [reply.url for reply in scripts if "WebGLRenderer" in reply.text()]


def test_going_outside_in_one_tab_shows_in_the_other(people, server):
    server.start_hunt()
    ada = people.player("Ada", PHONE)
    town = ada.get("/api/town")
    club = next(lot for lot in layout.directory(town["round"], town["tiles"]) if lot.kind == "club")
    go_in(ada.open("/lite"), club)
    other_tab = Person(ada.context).open("/lite")
    way_back_in = other_tab.button(f"You are in {club.name}")
    expect(way_back_in).to_be_visible()

    ada.button("Go outside").click()

    expect(way_back_in).to_have_count(0)
