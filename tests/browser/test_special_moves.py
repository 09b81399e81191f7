from contextlib import closing

import pytest
from playwright.sync_api import expect

from chalicelib.local.clocks import FrozenClock
from tests.browser.accessibility import assert_accessible
from tests.browser.duelling import open_card
from tests.browser.people import PHONE
from tests.browser.server import GameServer
from tests.pursuits.deeds.adventures import earn_move
from tests.pursuits.doer import Doer
from tests.running import serving
from tests.support.player import PASSWORD
from tests.support.town import Town


@pytest.fixture
def questing_done(tmp_path):
    """Ada has earned a theft and a hint, and Bayo has duelled. Returns her email and the time."""
    with closing(Town(tmp_path)) as town:
        doer = Doer(town)
        for move in ("theft", "hint"):
            earn_move(doer, move)
        town.end_hour()
        bayo = town.ghost("Bayo")
        town.start_hunt()
        town.hunter("Chai").beat(bayo)
        FrozenClock(tmp_path).freeze(town.now)
        return doer.player.email, town.now


@pytest.fixture
def server(tmp_path, questing_done):
    with serving("--testing", "--data", tmp_path) as running:
        yield GameServer(running, tmp_path, now=questing_done[1])


def test_a_hint_shows_past_throws_and_a_theft_takes_mint(people, questing_done):
    ada = people.visitor(PHONE)
    ada.post("/api/sessions", {"email": questing_done[0], "password": PASSWORD})
    before = ada.mint
    open_card(ada.open("/lite"), "Bayo: Free")
    card = ada.dialog("Bayo")

    ada.button("Use a hint").click()
    expect(card.get_by_text("Their throws, oldest first")).to_be_visible()
    thrown = ada.get("/api/me")["pursuits"]["questing"]["tell"]["throws"]
    expect(card.get_by_role("list", name="Throws").get_by_role("listitem")).to_have_text(thrown)
    expect(ada.button("Use a hint")).to_be_hidden()
    assert_accessible(ada.page)

    ada.button("Pick their pocket").click()
    expect(card.get_by_text("They know it was you")).to_be_visible()
    expect(ada.button("Pick their pocket")).to_be_hidden()
    assert 1_00 <= ada.mint - before <= 5_00
