from functools import partial

from chalicelib.ads.rules import AdRules
from chalicelib.core.switches import Switches
from chalicelib.ledger.audit import audit
from tests.ads.shop import showing, tap
from tests.support.client import mint
from tests.support.racing import at_once


def test_a_tap_pays_once_a_day_and_only_then_is_mint_created(town, shop):
    ada, ad = town.player("Ada"), shop.advertise()
    assert audit().minted == mint("200")
    assert tap(ada, ad) == {"reward": mint("5"), "outcome": "paid"}
    assert tap(ada, ad) == {"reward": 0, "outcome": "already_today"}
    assert audit().minted == ada.mint == mint("205")
    assert ada.history[-1] == ("Tapped an ad by Corner Buka", mint("5"))
    town.wait(hours=12)
    assert tap(ada, ad)["reward"] == mint("5")
    assert shop.dashboard(ad)["taps_left"] == 198


def test_five_ads_a_day_pay_even_when_six_are_tapped_at_once(town, shop):
    ada, ads = town.player("Ada"), [shop.advertise() for _ in range(6)]
    taps = at_once(*[partial(tap, ada, ad) for ad in ads])
    assert sorted(made["outcome"] for made in taps) == ["daily_limit"] + ["paid"] * 5
    assert ada.mint == mint("225")
    assert len(ada.get("/api/ad-rewards").ok["ad_ids"]) == 5


def test_twenty_players_racing_for_the_last_three_rewards_get_exactly_three(town, shop):
    town.configure(AdRules, least_weekly=75_00)
    ad = shop.advertise(weekly_budget=75_00)
    players = [town.player(f"Racer {number}") for number in range(20)]
    town.timers = False
    taps = at_once(*[partial(tap, player, ad) for player in players])
    town.timers = True
    town.tick()
    assert sorted(made["reward"] for made in taps) == [0] * 17 + [mint("5")] * 3
    assert sum(player.mint for player in players) == 20 * mint("200") + mint("15")
    board = shop.dashboard(ad)
    assert (board["ad"]["status"], board["taps_left"]) == ("spent", 0)
    assert (board["totals"]["paid_taps"], board["totals"]["free_taps"]) == (3, 17)
    assert showing(town) == []


def test_the_last_tap_cannot_be_taken_from_under_another(town, shop):
    town.configure(AdRules, least_weekly=25_00)
    ada, bayo, ad = town.player("Ada"), town.player("Bayo"), shop.advertise(weekly_budget=25_00)
    town.timers = False
    town.before_next_commit(lambda: tap(bayo, ad))
    assert tap(ada, ad)["outcome"] == "ad_stopped"
    assert (ada.mint, bayo.mint) == (mint("200"), mint("205"))


def test_an_ad_stops_when_its_weeks_are_over(town, shop):
    ada, ad = town.player("Ada"), shop.advertise(weeks=2)
    town.wait(days=14, seconds=-1)
    assert showing(town) == [ad]
    town.wait(seconds=1)
    assert showing(town) == []
    assert tap(ada, ad)["outcome"] == "ad_stopped"
    assert shop.dashboard(ad)["taps_left"] == 0


def test_an_unpaid_ad_cannot_be_tapped(town, shop):
    assert town.player("Ada").post(f"/api/ads/{shop.book().ad}/taps").code == "not_found"


def test_everything_but_a_rewarded_tap_is_counted_for_free(town, shop):
    ada, ad, linkless = town.player("Ada"), shop.advertise(), shop.advertise(link=None)
    for someone, viewer in [(ada, "phone"), (ada, "laptop"), *[(town.visitor, "cafe")] * 2]:
        batch = {"viewer": viewer, "seen": {ad: 10, linkless: 1, "gone": 5}, "opened": ad}
        assert someone.post("/api/ad-views", batch).status == 200
        tap(someone, ad)
    tap(ada, linkless)
    board = shop.dashboard(ad)
    assert board["taps_left"] == 199
    assert board["totals"] == {
        "seen": 40, "opens": 4, "people": 2, "paid_taps": 1, "free_taps": 3, "clicks": 4
    }  # fmt: skip
    assert shop.dashboard(linkless)["totals"]["clicks"] == 0


def test_a_batch_cannot_claim_more_than_could_be_seen(town, shop):
    batch = {"viewer": "cafe", "seen": {shop.advertise(): 1000}}
    assert town.visitor.post("/api/ad-views", batch).code == "invalid_input"


def test_more_budget_left_weighs_more(town, shop):
    small, large = shop.advertise(), shop.advertise(weekly_budget=40_000_00)
    ads = town.visitor.get("/api/billboards").ok["ads"]
    assert {ad["id"]: ad["weight"] for ad in ads} == {small: 14, large: 40}


def test_the_switch_stops_showing_tapping_and_ordering(town, shop):
    ada, ad = town.player("Ada"), shop.advertise()
    town.configure(Switches, ads=False)
    assert showing(town) == []
    assert ada.post(f"/api/ads/{ad}/taps").code == "paused"
    budget = {"weekly_budget": 5_000_00, "weeks": 1}
    assert shop.post(f"/api/advertiser/ads/{ad}/top-ups", budget).code == "paused"
