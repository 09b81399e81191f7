from chalicelib.core import chance
from chalicelib.core.work import transact
from chalicelib.games import catalog, medals
from chalicelib.games.rules import GameRules
from tests.support.midnight import either_way, wait_for_last_second
from tests.support.racing import at_once


def win_gold(player):
    game, cause = catalog.find("archery"), f"test/{chance.new_id()}"
    return transact(lambda work: medals.pay(work, player.id, game, "gold", cause))


def test_the_medal_cap_holds_in_parallel_on_both_sides_of_midnight(town):
    town.configure(GameRules, rewards_a_day=2)
    ada = town.player("Ada")
    wait_for_last_second(town)
    for _ in range(2):
        assert at_once(*[lambda: win_gold(ada)] * 4).count(0) == 2
        town.wait(seconds=1)


@either_way
def test_a_medal_from_before_midnight_counts_against_the_new_day(town, straddle):
    town.configure(GameRules, rewards_a_day=2)
    ada = town.player("Ada")
    wait_for_last_second(town)
    assert straddle(town, lambda: win_gold(ada), lambda: win_gold(ada)) > 0
    assert win_gold(ada) == 0
