from chalicelib.wallet.rules import BalloonRules
from tests.support.client import mint
from tests.support.midnight import either_way, wait_for_last_second
from tests.wallet.test_balloons import await_balloon, pop, sighted
from tests.wallet.test_gifts import give


def test_two_balloons_cannot_both_be_the_days_last(town):
    town.configure(BalloonRules, a_day=2)
    town.end_hour()
    ada = town.player("Ada")
    town.timers = False
    assert pop(ada, await_balloon(ada)).ok
    balloon = await_balloon(ada)

    def pop_the_next():
        town.wait(minutes=1)
        assert pop(ada, await_balloon(ada)).ok

    town.before_next_commit(pop_the_next)
    assert pop(ada, balloon).code == "no_balloon"
    assert (ada.mint, await_balloon(ada)) == (mint(210), None)


@either_way
def test_a_pop_from_before_midnight_cannot_wind_the_new_day_back(town, straddle):
    ada = town.player("Ada")
    wait_for_last_second(town)
    balloon = sighted(ada)
    reply = straddle(town, lambda: pop(ada, balloon), lambda: pop(ada, await_balloon(ada)).ok)
    assert reply.code == "no_balloon"
    assert (ada.mint, ada.get("/api/wallet").ok["balloons_popped"]) == (mint(205), 1)


@either_way
def test_a_gift_from_before_midnight_counts_against_the_new_day(town, straddle):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    wait_for_last_second(town)
    assert straddle(town, lambda: give(ada, bayo, mint(10)), lambda: give(ada, bayo, mint(20))).ok
    assert ada.get("/api/wallet").ok["gifts_left"] == mint(470)
