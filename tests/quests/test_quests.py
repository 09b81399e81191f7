import pytest

from chalicelib.core.activities import Deed
from chalicelib.npcs.rules import RegularRules
from chalicelib.quests.rules import all_quests
from tests.pursuits.deeds.adventures import meet, take_quest
from tests.pursuits.doer import Doer, sample
from tests.support.racing import at_once
from tests.support.social import pushed

COURIER = all_quests()["courier"]


def questing(doer):
    return doer.player.me["pursuits"]["questing"]


def quest_pay(doer):
    return [line for line in doer.player.history if line[0].startswith("Side quest")]


@pytest.mark.parametrize("quest_id", sample(all_quests(), 8))
def test_a_quest_pays_when_its_last_step_is_done(town, quest_id):
    doer, kind = Doer(town), all_quests()[quest_id]
    take_quest(doer, kind)
    assert quest_pay(doer) == []
    for step in kind.steps:
        doer.reach(step)
    assert quest_pay(doer) == [(f"Side quest: {kind.name}", kind.mint * 100)]
    assert (questing(doer)["quest"], questing(doer)["moves"][kind.move]) == (None, 1)


def test_steps_count_in_any_order_and_pay_once_with_xp(town):
    doer = Doer(town)
    take_quest(doer, COURIER)
    heard = doer.player.connect()
    for step in reversed(COURIER.steps * 2):
        doer.reach(step)
    told = [[step["progress"] for step in quest["steps"]] for quest in pushed(heard, "quest")]
    assert told == [[0, 0, 1], [0, 1, 1], [1, 1, 1]]
    assert len(quest_pay(doer)) == 1
    assert doer.player.me["xp"] == 10 + 5


def test_a_quest_lapses_after_thirty_minutes(town):
    doer = Doer(town)
    take_quest(doer, COURIER)
    town.wait(minutes=30)
    for step in COURIER.steps:
        doer.reach(step)
    assert (questing(doer)["quest"], quest_pay(doer)) == (None, [])


def test_a_step_done_in_time_counts_though_it_is_heard_late(town):
    doer = Doer(town)
    take_quest(doer, COURIER)
    town.timers = False
    for step in COURIER.steps:
        doer.reach(step)
    town.wait(minutes=40)
    town.tick()
    assert len(quest_pay(doer)) == 1


def test_only_the_quest_on_offer_can_be_taken_and_only_while_it_stands(town):
    doer = Doer(town)
    offer = meet(doer, "elder")["questing"]["offer"]
    assert doer.player.post("/api/quest", {"quest": "courier"}).code == "no_offer"
    town.wait(minutes=10)
    assert doer.player.post("/api/quest", {"quest": offer["id"]}).code == "no_offer"


def test_three_a_day_even_when_accepted_in_parallel(town):
    town.configure(RegularRules, quest_percent=100)
    doer = Doer(town)
    for left in (2, 1, 0):
        body = {"quest": meet(doer, "gossip")["questing"]["offer"]["id"]}
        replies = at_once(*[lambda body=body: doer.player.post("/api/quest", body)] * 3)
        assert [reply.code for reply in replies].count(None) == 1
        assert doer.player.delete("/api/quest").ok["left_today"] == left
    assert not meet(doer, "gossip")["has_offer"]
    town.wait(days=1)
    assert meet(doer, "gossip")["has_offer"]


def test_nobody_is_sent_after_ghosts_in_a_town_that_has_none(town):
    doer = Doer(town)
    offers = [meet(doer, "sleuth")["questing"]["offer"] for _ in range(12)]
    assert Deed.DUELLED not in {step["deed"] for offer in offers for step in offer["steps"]}
