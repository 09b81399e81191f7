"""Games that begin in a place: duels and challenges from a player's card, and the bank job."""

from playwright.sync_api import expect

from chalicelib.town import layout
from tests.browser.people import PHONE
from tests.browser.screens import settle, watched
from tests.games.expert import expert_run


def go_into(person, kind):
    town = person.get("/api/town")
    lot = next(lot for lot in layout.directory(town["round"], town["tiles"]) if lot.kind == kind)
    person.post(f"/api/places/{lot.tile}/enter")
    return lot


def sees(person, text):
    expect(person.page.get_by_text(text).first).to_be_visible()


def test_two_people_in_a_place_duel_sit_at_a_table_and_take_a_challenge(people, server):
    server.start_hunt()
    ada, bayo = people.player("Ada", PHONE), people.player("Bayo")
    for person in (ada, bayo):
        go_into(person, "park")
        person.open("/lite/chats")
    bayo.post("/api/chat/city", {"text": "Anyone for a game?"})
    ada.button("About Bayo").click()

    ada.button("Rock, paper, scissors").click()
    bayo.button("Accept", exact=True).click()
    bayo.button("Paper", exact=True).click()
    sees(ada, "Bayo · ready")
    ada.button("Rock", exact=True).click()
    sees(bayo, "Your round!")
    bayo.page.reload()
    ada.button("Scissors", exact=True).click()
    bayo.button("Rock", exact=True).click()
    sees(ada, "Bayo won")
    for person in (ada, bayo):
        person.button("Leave").click()

    ada.button("Dice duel").click()
    bayo.button("Accept", exact=True).click()
    for person in (ada, bayo):
        person.button("Roll the dice").click()
    expect(ada.page.get_by_role("status").filter(has_text="against")).to_be_visible()
    for person in (ada, bayo):
        person.button("Close").click()

    ada.button("Invite to a table").click()
    ada.button("Chess", exact=True).click()
    bayo.button("No, thanks").click()
    sees(ada, "No game this time")
    ada.button("Back").click()

    ada.button("Challenge to a game").click()
    ada.button("Archery", exact=True).click()
    sees(bayo, "Ada challenges Bayo")
    with bayo.page.expect_response("**/api/runs"):
        bayo.button("Take your go").click()
    with ada.page.expect_response("**/api/runs") as started:
        ada.button("Take your go").click()
    run = started.value.json()
    ada.button("Pause").click()
    server.advance(120)
    ada.post(f"/api/runs/{run['id']}/finish", expert_run("archery", run["seed"]))
    bayo.button("Pause").click()
    bayo.button("End the run").click()
    sees(bayo, "Ada wins")


def test_an_invitation_reaches_a_player_whose_page_was_closed_and_only_once(people, server):
    server.start_hunt()
    ada, bayo = people.player("Ada"), people.player("Bayo", PHONE)
    for person in (ada, bayo):
        go_into(person, "park")
    ada.post("/api/tables", {"game": "chess", "mode": "online", "to": bayo.id})

    expect(watched(bayo).open("/lite").button("Sit down")).to_be_visible()

    with bayo.page.expect_response("**/api/invitations") as asked:
        bayo.open("/lite?again")
    assert asked.value.json()["table"]
    settle(bayo.page)
    expect(bayo.dialog("Chess")).to_have_count(0)


def test_a_robber_picks_each_lock_and_risks_the_getaway(people, server):
    server.start_hunt()
    ada = people.player("Ada", PHONE)
    # Ticket money goes to the pool, which is the vault.
    for fan in (people.player("Bayo"), people.player("Chidi")):
        for sport in fan.get("/api/public/sport")["sports"]:
            fan.post(f"/api/sport/matches/{sport['next']['id']}/tickets")
    bank = go_into(ada, "bank")
    ada.open("/lite").button(bank.name).click()
    ada.button("Plan a heist").click()
    expect(ada.button("Risk")).to_be_disabled()

    steps = ada.get("/api/heist")["steps"]
    ada.button(steps[0]["name"]).click()
    expect(ada.button("Play", exact=True)).to_be_visible()
    for step in steps:
        run = ada.post("/api/runs", {"game": step["game"]})
        server.advance(180)
        ada.post(f"/api/runs/{run['id']}/finish", expert_run(step["game"], run["seed"]))
    ada.button("Close").click()
    expect(ada.page.get_by_role("img", name="3 of 3 locks picked")).to_be_visible()

    before, (quiet, _) = ada.mint, ada.get("/api/heist")["plans"]
    with ada.page.expect_response(
        lambda reply: reply.request.method == "POST" and "heist" in reply.url
    ) as tried:
        ada.button("Risk").click()
    got_away = tried.value.json()["got_away"]
    sees(ada, "Clean away!" if got_away else "Caught!")
    assert ada.mint - before == (quiet["loot"] if got_away else -quiet["stake"])
