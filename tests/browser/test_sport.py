from playwright.sync_api import expect

from tests.browser.people import PHONE


def test_a_fan_bets_watches_is_paid_and_takes_a_break(people, server):
    ada = people.player("Ada", PHONE).open("/lite")
    match = ada.get("/api/public/sport")["sports"][1]["next"]
    sheet = ada.dialog("Sport")

    ada.button("Menu").click()
    ada.button("Sport", exact=True).click()
    ada.button("Basketball").click()
    ada.button(match["home"]["name"]).click()
    sheet.get_by_label("Your stake").fill("50")
    ada.button("Bet ₥50").click()
    expect(sheet.get_by_label("Add to your ₥50")).to_be_visible()
    ada.button("Book a seat for ₥15").click()
    expect(sheet.get_by_text("Your seat is booked")).to_be_visible()
    bayo = people.player("Bayo")
    bayo.post(f"/api/sport/matches/{match['id']}/bets", {"pick": "away", "amount": 5000})

    server.set_clock(match["starts_at"] + 60)
    commentary = sheet.get_by_role("list", name="Commentary")
    expect(commentary).to_contain_text("Q1", timeout=30_000)
    expect(sheet.get_by_text("₥50 to return ₥90")).to_be_visible()

    server.set_clock(match["pays_at"])
    winner = ada.get("/api/public/sport")["sports"][1]["latest"]["winner"]
    expect(sheet.get_by_text(f"Victory for {match[winner]['name']}")).to_be_visible(timeout=30_000)
    standing, mint = ("Won ₥90", 22500) if winner == "home" else ("Lost", 13500)
    expect(sheet.get_by_text(standing, exact=True)).to_be_visible()
    assert ada.mint == mint

    ada.button("Take a break from betting").click()
    ada.button("Stop my betting for a week").click()
    expect(sheet.get_by_text("You are on a break from betting until")).to_be_visible()
