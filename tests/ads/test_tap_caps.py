from chalicelib.ads import audience
from chalicelib.ads.rules import AdRules
from chalicelib.core.activities import Deed
from chalicelib.core.work import transact
from tests.ads.shop import tap
from tests.progress.deeds import do
from tests.support.client import mint
from tests.support.midnight import either_way, slow_to_read, wait_for_last_second
from tests.support.racing import at_once


def test_one_ad_tapped_in_parallel_pays_once_on_each_side_of_midnight(town, shop):
    ada, ad = town.player("Ada"), shop.advertise()
    wait_for_last_second(town)
    for total in (205, 210):
        taps = at_once(*[lambda: tap(ada, ad)] * 3)
        assert sorted(made["outcome"] for made in taps) == ["already_today"] * 2 + ["paid"]
        assert ada.mint == mint(total)
        town.wait(seconds=1)


@either_way
def test_a_tap_from_before_midnight_cannot_wind_the_new_day_back(town, shop, straddle):
    town.configure(AdRules, rewards_a_day=2)
    ada = town.player("Ada")
    late, early, third = (shop.advertise() for _ in range(3))
    wait_for_last_second(town)
    assert straddle(town, lambda: tap(ada, late), lambda: tap(ada, early))["outcome"] == "paid"
    assert tap(ada, third)["outcome"] == "daily_limit"
    assert ada.mint == mint(210)


def test_a_player_who_straddles_midnight_is_counted_once_in_the_new_days_audience(town):
    ada = town.player("Ada")
    wait_for_last_second(town)

    def play():
        do(ada, Deed.GREETED)

    play()
    slow_to_read(town, play, play)
    play()
    town.wait(days=1)
    assert transact(audience.recent).player_days == 2
