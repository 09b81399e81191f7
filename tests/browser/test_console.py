import json

from playwright.sync_api import expect

from tests.browser.duelling import duel_by_api, open_card
from tests.browser.operating import open_console
from tests.browser.people import PHONE
from tests.running import PASSWORD
from tests.support.enrolling import make_operator

MARKUP = "<img src=x onerror=a()>"


def go_to(operator, panel):
    operator.page.get_by_role("navigation").get_by_role("link", name=panel).click()
    expect(operator.page.get_by_role("heading", level=1)).to_have_text(panel)


def fill(person, **answers):
    for label, answer in answers.items():
        person.page.get_by_label(label).fill(answer)


def downloaded(person, control):
    with person.page.expect_download() as download:
        control.click()
    return download.value.path().read_text(encoding="utf-8")


def expect_to_fit(person):
    assert person.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_an_operator_runs_the_town_from_a_phone(people, server):
    app = make_operator(server.folder)
    ada, troll = people.player("Ada"), people.player(MARKUP)
    troll.post("/api/ghosts")
    server.start_hunt()
    duel_by_api(ada, troll, winner=ada)
    ada.post("/api/reports", {"kind": "player", "id": troll.id, "reason": "spam"})
    operator = people.visitor(PHONE).open("/ops")
    page, main = operator.page, operator.page.get_by_role("main")

    fill(operator, Operator="root", Password="a guess", Code=app.at(server.now))
    operator.button("Sign in").click()
    expect(page.get_by_role("alert")).to_contain_text("do not match")
    fill(operator, Password=PASSWORD)
    operator.button("Sign in").click()

    operator.button("Audit now").click()
    expect(main).to_contain_text("Duels 1")
    expect(main).to_contain_text("The books balance")
    expect_to_fit(operator)
    sheet = downloaded(operator, page.get_by_role("link", name="CSV").last)
    assert "2026-12-25,welcome,400.00,0.00" in sheet

    go_to(operator, "Reports")
    expect(main).to_contain_text("Spam or a scam")
    page.get_by_role("link", name=MARKUP).click()
    operator.button("Rename").click()
    fill(operator, **{"New name": "Lamb", "Reason": "Not a name"})
    operator.button("Rename").click()
    expect(main).to_contain_text("renamed a player: Not a name")
    operator.button("Correct").click()
    fill(operator, Amount="-12.50", Reason="Paid twice")
    operator.button("Take ₥12.50").click()
    expect(main).to_contain_text("Correction: Paid twice")
    expect_to_fit(operator)
    assert (troll.get("/api/me")["name"], troll.mint) == ("Lamb", 87_50)
    go_to(operator, "Reports")
    operator.button("Handled").click()
    expect(main).to_contain_text("No open reports")

    go_to(operator, "Settings")
    page.get_by_role("switch", name="Sign ups").click()
    expect(page.get_by_role("switch", name="Sign ups")).not_to_be_checked()
    operator.button("Duel fee").first.click()
    fill(operator, Value="5.50")
    operator.button("Save", exact=True).click()
    expect(main).to_contain_text("₥10 until the next round")
    expect(operator.button("Duel fee").first).to_contain_text("₥5.50")
    expect_to_fit(operator)

    go_to(operator, "Rounds")
    operator.button("Void this round").click()
    fill(operator, Reason="A drill")
    operator.button("Void for good").click()
    expect(page.get_by_text("Void", exact=True)).to_be_visible()

    go_to(operator, "Log")
    expect(main).to_contain_text("root voided a round: A drill")
    expect(main).to_contain_text("changed switches.sign_ups from true to false")
    operator.button("Sign out").click()
    expect(page.get_by_label("Operator")).to_be_visible()


def test_a_player_reports_takes_their_data_and_leaves(people, server):
    ada, troll = people.player("Ada", PHONE), people.player("Troll")
    ada_id = ada.id
    troll.post("/api/ghosts")
    server.start_hunt()

    open_card(ada.open("/lite"), "Troll: Free")
    ada.button("Report").click()
    ada.page.get_by_label("Cheating").check()
    ada.button("Send report").click()
    expect(ada.page.get_by_text("An operator will look at it")).to_be_visible()
    ada.button("Close").click()

    ada.button("Menu").click()
    ada.button("Your data").click()
    data = json.loads(downloaded(ada, ada.button("Download my data")))
    assert (data["player"][0]["id"], data["mint_history"][0]["amount"]) == (ada_id, 200_00)
    ada.button("Delete my account").click()
    fill(ada, **{"Your password": PASSWORD})
    ada.button("Delete for good").click()
    expect(ada.page.get_by_text("Your account is deleted")).to_be_visible()

    operator = open_console(people, server, "/ops/reports")
    expect(operator.page.get_by_role("main")).to_contain_text("Reported by a former player")
    operator.context.clear_cookies()
    operator.page.get_by_role("tab", name="Closed").click()
    expect(operator.page.get_by_label("Operator")).to_be_visible()
