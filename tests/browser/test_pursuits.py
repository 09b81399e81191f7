import re

from PIL import Image
from playwright.sync_api import expect

from chalicelib.town import layout
from tests.browser.people import DESKTOP, PHONE


def shared_picture(person):
    with person.page.expect_download() as download:
        person.button("Share a picture").click()
    return Image.open(download.value.path())


def wait_for_a_grab(server):
    while not ((event := server.call("/api/town")["event"]) and event["has_mint"]):
        server.advance(420)
    return event


def test_a_player_meets_a_regular_earns_a_badge_and_learns_their_style(people, server):
    server.start_hunt()
    ada = people.player("Ada", PHONE)
    library = next(
        lot for lot in layout.directory(server.now // 3600, 400) if lot.kind == "library"
    )
    ada.post(f"/api/places/{library.tile}/enter", {})
    ada.open("/lite")

    ada.button(f"You are in {library.name}").click()
    ada.button("NPC").first.click()
    ada.button("Take it on").click()
    expect(ada.button("Give up")).to_be_visible()
    quest = ada.get("/api/me")["pursuits"]["questing"]["quest"]
    ada.open("/lite/events")
    expect(ada.page.get_by_text(quest["steps"][0]["text"])).to_be_visible()

    ada.button("Menu").click()
    ada.button("My badges").click()
    cabinet = ada.dialog("My badges")
    expect(cabinet.get_by_text("1 of 102 earned")).to_be_visible()
    emblems = cabinet.locator("button svg svg").evaluate_all("all => all.map(e => e.innerHTML)")
    assert len(set(emblems)) == 102
    ada.button("Through the Door").first.click()
    assert shared_picture(ada).size == (1080, 1080)

    server.end_hour()
    ada.open("/lite")
    ada.button("Menu").click()
    ada.button("My style").click()
    expect(ada.dialog("My style").get_by_text("New places: 1")).to_be_visible()
    assert len(shared_picture(ada).getcolors(1 << 24)) > 100


def test_a_player_sees_an_event_and_grabs_its_mint(people, server):
    event = wait_for_a_grab(server)
    ada = people.player("Ada", DESKTOP, reduced_motion="no-preference").open("/lite/events")
    picture = ada.page.get_by_role("img", name=event["name"])
    first_frame = picture.evaluate("canvas => canvas.toDataURL()")
    grab = ada.get("/api/public/events")["events"][0]["grab"]

    ada.button(grab["action"]).click()
    expect(ada.page.get_by_text(re.compile("Grabbed by Ada"))).to_be_visible()
    expect(ada.page.get_by_text("You were there.")).to_be_visible()
    assert ada.mint == 200_00 + grab["amount"]
    assert picture.evaluate("canvas => canvas.toDataURL()") != first_frame
