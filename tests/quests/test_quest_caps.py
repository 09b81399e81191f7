from functools import partial

from chalicelib.core.work import transact
from chalicelib.npcs.rules import RegularRules
from chalicelib.quests import moves
from tests.pursuits.deeds.adventures import meet
from tests.pursuits.doer import Doer
from tests.support.midnight import either_way, wait_for_last_second
from tests.support.racing import at_once


def ways_to_rob(town, victim, *names):
    thieves = [town.player(name) for name in names]
    for thief in thieves:
        transact(partial(moves.grant, player_id=thief.id, move="theft"))
    return [partial(thief.post, "/api/moves/theft", {"player": victim.id}) for thief in thieves]


def times_robbed(victim):
    return len([text for text, _ in victim.history if text.endswith("picked your pocket")])


def test_three_thieves_at_once_rob_a_victim_once_and_midnight_ends_no_safety(town):
    ada = town.player("Ada")
    thefts = ways_to_rob(town, ada, "Bayo", "Chidi", "Dayo")
    wait_for_last_second(town)
    codes = [reply.code for reply in at_once(*thefts)]
    assert sorted(map(str, codes)) == ["None", "victim_safe", "victim_safe"]
    town.wait(seconds=1)
    assert thefts[codes.index("victim_safe")]().code == "victim_safe"
    assert times_robbed(ada) == 1


@either_way
def test_a_theft_from_before_midnight_finds_the_victim_on_guard(town, straddle):
    ada = town.player("Ada")
    late, early = ways_to_rob(town, ada, "Bayo", "Chidi")
    wait_for_last_second(town)
    assert straddle(town, late, early).code == "victim_safe"
    assert times_robbed(ada) == 1


@either_way
def test_a_quest_taken_before_midnight_cannot_wind_the_new_day_back(town, straddle):
    town.configure(RegularRules, quest_percent=100)
    doer = Doer(town)
    wait_for_last_second(town)
    offers = [meet(doer, "gossip")["questing"]["offer"]]

    def accept():
        return doer.player.post("/api/quest", {"quest": offers[-1]["id"]})

    def take_one_and_be_offered_another():
        assert accept().ok
        assert doer.player.delete("/api/quest").ok["left_today"] == 2
        offers.append(meet(doer, "gossip")["questing"]["offer"])

    # An overtaken request names the first offer, which the second may or may not repeat.
    was_taken = straddle(town, accept, take_one_and_be_offered_another).code is None
    assert doer.player.delete("/api/quest").ok["left_today"] == (1 if was_taken else 2)
