import pytest

from chalicelib.quests.rules import QuestRules, loot
from tests.places.going import enter, lots_of
from tests.pursuits.deeds.adventures import earn_move
from tests.pursuits.deeds.duelling import ghosts_for
from tests.pursuits.doer import Doer
from tests.support.racing import at_once
from tests.support.social import pushed


@pytest.fixture
def doer(town):
    return Doer(town)


def held(doer, move):
    return doer.player.me["pursuits"]["questing"]["moves"][move]


def use(doer, move, target):
    return doer.player.post(f"/api/moves/{move}", {"player": target.id})


def test_loot_is_a_share_of_the_wallet_up_to_a_hundred():
    assert [loot(wallet, 5, QuestRules()) for wallet in (19, 200_00, 9000_00)] == [0, 10_00, 100_00]


def test_a_victim_is_told_and_is_then_safe_for_a_day(town, doer):
    bayo = town.player("Bayo")
    heard = bayo.connect()
    assert use(doer, "theft", bayo).code == "no_move"
    for _ in range(2):
        earn_move(doer, "theft")
    before = doer.player.mint
    amount = use(doer, "theft", bayo).ok["amount"]
    assert amount in (2_00, 4_00, 6_00, 8_00, 10_00)
    assert (bayo.mint, doer.player.mint) == (200_00 - amount, before + amount)
    assert bayo.history[-1] == ("Ada picked your pocket", -amount)
    assert "Ada picked your pocket" in pushed(heard, "notice")[-1]["text"]
    town.wait(seconds=86399)
    assert use(doer, "theft", bayo).code == "victim_safe"
    town.wait(seconds=1)
    assert use(doer, "theft", bayo).ok


def test_a_refused_theft_is_not_used_up(town, doer):
    earn_move(doer, "theft")
    broke, wary = town.player("Broke"), town.player("Wary")
    town.set_mint(broke, 0)
    wary.put(f"/api/blocks/{doer.player.id}")
    codes = [use(doer, "theft", target).code for target in (broke, wary, doer.player)]
    assert (codes, held(doer, "theft")) == (["empty_pockets", "blocked", "yourself"], 1)


def test_one_theft_cannot_rob_two_people_at_once(town, doer):
    earn_move(doer, "theft")
    victims = [town.player(name) for name in ("Bayo", "Chidi", "Dayo")]
    replies = at_once(*(lambda victim=victim: use(doer, "theft", victim) for victim in victims))
    assert sorted(str(reply.code) for reply in replies) == ["None", "no_move", "no_move"]


def test_a_hint_shows_finished_duels_and_never_a_hidden_throw(doer):
    earn_move(doer, "hint")
    [ghost] = ghosts_for(doer, 1)
    assert use(doer, "hint", doer.someone()).code == "not_found"
    assert (use(doer, "hint", ghost).code, held(doer, "hint")) == ("no_throws", 1)
    doer.someone().beat(ghost)
    duel_id = doer.player.challenge(ghost)
    ghost.accept(duel_id)
    assert ghost.throw(duel_id, 1, "scissors").ok
    assert use(doer, "hint", ghost).ok["tell"]["throws"] == ["rock", "rock"]
    assert held(doer, "hint") == 0


@pytest.mark.parametrize(("result", "gain", "pool"), [("lose_to", 0, 0), ("beat", 26_66, 6_67)])
def test_a_free_duel_risks_no_fee_and_makes_no_mint(town, doer, result, gain, pool):
    earn_move(doer, "duel")
    [ghost] = ghosts_for(doer, 1)
    before = doer.player.mint
    getattr(doer.player, result)(ghost)
    assert (doer.player.mint - before, town.pool, held(doer, "duel")) == (gain, pool, 0)
    doer.player.lose_to(ghost)
    assert town.pool == pool + 10_00


def test_a_free_duel_that_the_hour_cuts_short_is_given_back(town, doer):
    earn_move(doer, "duel")
    [ghost] = ghosts_for(doer, 1)
    town.end_hour(seconds_before=10)
    doer.player.challenge(ghost)
    assert held(doer, "duel") == 0
    town.end_hour()
    assert held(doer, "duel") == 1


def test_a_free_entry_opens_the_next_door(town, doer):
    earn_move(doer, "entry")
    town.end_hour()
    town.start_hunt()
    entered = enter(doer.player, lots_of(town, "stadium")[0].tile).ok
    assert (entered["paid"], entered["used_pass"], held(doer, "entry")) == (0, True, 0)
