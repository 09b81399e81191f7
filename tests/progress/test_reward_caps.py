from chalicelib.core import clock
from chalicelib.core.work import transact
from chalicelib.progress import levels, streaks
from tests.support.client import mint
from tests.support.midnight import wait_for_last_second


def keep(player, day):
    transact(lambda work: streaks.keep(work, player.id, day))


def test_a_milestone_pays_once_whichever_day_overtakes_it(town):
    today = clock.day_at(town.now)
    for name, overtaking_day, days in (("Ada", today - 1, 3), ("Bayo", today, 4)):
        player = town.player(name)
        keep(player, today - 3)
        keep(player, today - 2)
        town.before_next_commit(lambda player=player, day=overtaking_day: keep(player, day))
        keep(player, today - 1)
        assert player.get("/api/streak").ok["days"] == days
        assert (player.mint, player.me["xp"]) == (mint(210), 5 * days)


def test_playing_earns_xp_once_a_round_even_when_heard_twice_or_late(town):
    ada = town.player("Ada")
    wait_for_last_second(town)
    last_round = town.round

    def hear(round_number):
        transact(lambda work: levels.earn_for_playing(work, ada.id, round_number))

    town.before_next_commit(lambda: hear(last_round))
    hear(last_round)
    assert ada.me["xp"] == 10
    town.wait(seconds=1)
    for round_number in (town.round, last_round, town.round):
        hear(round_number)
    assert ada.me["xp"] == 20
