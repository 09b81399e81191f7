from chalicelib.core.clock import DAY
from chalicelib.progress.rules import LevelRules, price_to_leave
from tests.ads.providers import Stripe
from tests.ads.shop import OPERATOR_EMAIL, Shop, tap
from tests.jobs.working import get_job
from tests.support.social import hug
from tests.support.web import web_service

_WORKPLACES = {
    "sales": "shop",
    "cooking": "restaurant",
    "finance": "bank",
    "teaching": "library",
    "transport": "station",
}


def hired(doer, wish):
    doer.player.delete("/api/job")
    get_job(doer.player, _WORKPLACES[wish.subject(*_WORKPLACES)])


def worked(doer, wish):
    player, town = doer.player, doer.town
    minutes = wish.amount(1)
    while minutes:
        town.start_hunt()
        if not player.get("/api/job").ok["shift"]:
            hired(doer, wish)
        shift = min(minutes, 50)
        town.wait(minutes=shift)
        assert player.post("/api/job/pay").ok
        minutes -= shift
        if minutes:
            town.end_hour()


def saved(doer, wish):
    pot = doer.player.post("/api/pots", {"name": "Rainy day"}).ok["pots"][-1]
    assert doer.player.post(f"/api/pots/{pot['id']}/deposits", {"amount": wish.amount(1_00)}).ok


def popped_balloon(doer, wish):
    while not (balloon := doer.player.me["living"]["balloon"]):
        doer.town.wait(seconds=70)
    doer.town.wait(seconds=max(balloon["rises_at"] - doer.town.now, 0))
    assert doer.player.post(f"/api/balloons/{balloon['id']}/pop").ok


def tapped_ad(doer, wish):
    provider = Stripe(doer.town)
    doer.town.set_parameters(operator_email=OPERATOR_EMAIL)
    with web_service(provider.answer) as address:
        provider.connect(address)
        tap(doer.player, Shop(doer.town, provider).advertise())


def levelled_up(doer, wish):
    player = doer.player
    while (me := player.me)["level"] < wish.amount(2):
        if me["xp"] >= price_to_leave(me["level"], LevelRules()).xp:
            assert player.post("/api/levels").ok
        else:
            doer.town.end_hour()
            assert player.stake().ok


def kept_streak(doer, wish):
    for _ in range(wish.amount(1)):
        # Unlike `wait`, this runs no daily job, which a streak does not need.
        doer.town.now += DAY
        doer.stay_signed_in()
        assert hug(doer.player, doer.someone()).ok
