from playwright.sync_api import expect

# Every pixel is shaded in software here.
SMALL = {"viewport": {"width": 360, "height": 480}}


def test_a_ghost_rides_from_lite_into_the_city_and_drops_in_from_a_balloon(people, server):
    ada, bayo = people.player("Ada", SMALL), people.player("Bayo")
    ada.post("/api/ghosts")
    page = ada.open().page
    ada.button("Menu").click()
    ada.button("Explore", exact=True).click()
    expect(ada.dialog("Explore")).to_contain_text("Still a building site")

    server.start_hunt()
    ada.button("Train").click()
    expect(ada.dialog("Train")).to_contain_text("Greetings from")
    ada.button("See it in 3D").click()
    train = page.get_by_role("region", name="Train ride")
    expect(train).to_contain_text("Halt")
    assert ada.mint == 99_00

    bayo.post("/api/duels", {"ghost": ada.id})
    expect(page.get_by_role("dialog")).to_contain_text("Bayo")
    ada.button("Give up").click()
    ada.button("Back to town").click()
    ada.button("Get off").click()

    ada.button("Explore", exact=True).click()
    ada.button("Balloon Drop in").click()
    balloon = page.get_by_role("region", name="Balloon ride")
    expect(balloon).to_contain_text("Tap a building")
    # Under reduced motion this is a still from above the stadium, looking into town.
    page.mouse.click(120, 290)
    ada.button("Go in").click()
    expect(balloon).to_have_count(0)
    assert ada.get("/api/me")["living"]["place"]
