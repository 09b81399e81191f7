"""The steps of a duel, as a player takes them on screen."""

from playwright.sync_api import expect


def open_card(person, name):
    person.page.get_by_role("region", name="Map of").get_by_role("button", name=name).click()


def challenge(hunter, name):
    open_card(hunter, f"{name}: Free")
    hunter.button("Challenge for ₥10").click()
    expect_in_duel(hunter, f"Calling {name}")


def expect_in_duel(person, text):
    expect(person.dialog("Duel")).to_contain_text(text)


def throw(person, shape):
    """Wait for a fresh turn, and throw."""
    expect_in_duel(person, "Pick your throw")
    person.button(shape, exact=True).click()


def win_point(winner, loser):
    throw(winner, "Paper")
    expect_in_duel(winner, "Locked in")
    expect_in_duel(loser, "They have thrown!")
    loser.button("Rock", exact=True).click()
    expect_in_duel(winner, "Paper wraps rock. Your point!")
    expect_in_duel(loser, "Paper wraps rock. Their point.")


def duel_by_api(hunter, ghost, winner):
    """A whole duel with no screens, to set a scene."""
    path = f"/api/duels/{hunter.post('/api/duels', {'ghost': ghost.id})['id']}"
    ghost.post(f"{path}/accept")
    for turn in (1, 2):
        for person in (hunter, ghost):
            shape = "paper" if person is winner else "rock"
            person.post(f"{path}/throws", {"turn": turn, "throw": shape})
