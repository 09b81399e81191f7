import pytest

from chalicelib.core.activities import Deed
from chalicelib.core.work import transact
from chalicelib.progress.levels import earn_xp
from chalicelib.progress.rules import LevelPrice, LevelRules, price_to_leave
from tests.progress.deeds import do
from tests.support.client import mint
from tests.support.racing import at_once


def give_xp(player, xp):
    transact(lambda work: earn_xp(work, player.id, xp))


@pytest.mark.parametrize(
    ("level", "xp", "price"), [(1, 15, 40), (19, 15, 760), (20, 30, 800), (99, 425, 13_440)]
)
def test_the_price_of_leaving_a_level(level, xp, price):
    assert price_to_leave(level, LevelRules()) == LevelPrice(xp=xp, mint=mint(price))


def test_a_first_game_pays_for_a_level_which_raises_passive_income(town):
    ada = town.ghost("Ada")
    me = ada.post("/api/levels").ok
    assert (me["level"], me["xp"], me["mint"]) == (2, 0, mint(60))
    assert me["living"]["next_level"] == {"xp": 15, "mint": mint(80)}
    assert ada.get("/api/wallet").ok["allowance"] == mint(125)
    assert ada.history[-1] == ("Reached level 2", -mint(40))


def test_a_level_takes_both_the_xp_and_the_mint(town):
    ada = town.player("Ada")
    assert ada.post("/api/levels").code == "not_enough_xp"
    give_xp(ada, 15)
    town.set_mint(ada, mint("39.99"))
    assert ada.post("/api/levels").code == "not_enough_mint"
    assert (ada.me["level"], ada.me["xp"], ada.mint) == (1, 15, mint("39.99"))


def test_xp_for_one_level_buys_one_however_many_ask(town):
    ada = town.player("Ada")
    give_xp(ada, 15)
    replies = at_once(*[lambda: ada.post("/api/levels")] * 5)
    assert [reply.code for reply in replies].count("not_enough_xp") == 4
    assert (ada.me["level"], ada.mint) == (2, mint(160))


def test_levels_stop_at_100_and_passive_income_at_40(town):
    ada = town.player("Ada")
    give_xp(ada, 19 * 15 + sum(range(30, 426, 5)))
    town.set_mint(ada, mint(7_600 + 569_600))
    town.timers = False
    for _ in range(99):
        me = ada.post("/api/levels").ok
    assert (me["level"], me["xp"], me["mint"]) == (100, 0, 0)
    assert ada.post("/api/levels").code == "top_level"
    town.wait(days=1)
    assert ada.mint == mint(1_075)


def test_playing_earns_once_a_round_and_a_quest_every_time(town):
    ada = town.player("Ada")
    for deed in (Deed.PLAYED_GAME, Deed.PLAYED_GAME, Deed.FINISHED_QUEST, Deed.FINISHED_QUEST):
        do(ada, deed)
    assert ada.me["xp"] == 10 + 2 * 10 + 5
    town.end_hour()
    do(ada, Deed.PLAYED_GAME)
    assert ada.me["xp"] == 45
