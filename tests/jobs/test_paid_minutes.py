from functools import partial

from chalicelib.jobs.rules import JobRules
from tests.jobs.working import apply, get_job, hand_in
from tests.places.going import go_into
from tests.support.midnight import either_way, wait_for_last_second
from tests.support.racing import at_once


def minutes_paid(player):
    return sum(skill["minutes"] for skill in player.get("/api/job").ok["skills"])


def test_the_days_last_minutes_are_worked_and_paid_once(town):
    town.configure(JobRules, minutes_a_day=5)
    ada, places = town.player("Ada"), []
    for kind in ("bank", "club"):
        places.append(go_into(ada, kind))
        apply(ada)
    at_once(*(partial(hand_in, ada, place, 5) for place in places))
    town.timers = False
    town.wait(minutes=10)
    collect = partial(ada.post, "/api/job/pay")
    at_once(collect, collect, partial(ada.delete, "/api/job"), town.tick)
    assert (minutes_paid(ada), apply(ada).code) == (5, "worked_enough")
    assert len([text for text, _ in ada.history if text.startswith("Wages")]) == 1


@either_way
def test_pay_asked_for_before_midnight_cannot_wind_the_new_day_back(town, straddle):
    ada = town.player("Ada")
    town.wait(hours=11)
    get_job(ada, "shop")
    wait_for_last_second(town)

    def work_five_minutes():
        get_job(ada, "shop")
        town.wait(minutes=5)
        assert ada.post("/api/job/pay").ok

    assert straddle(town, lambda: ada.post("/api/job/pay"), work_five_minutes).ok
    assert (minutes_paid(ada), ada.get("/api/job").ok["minutes_left_today"]) == (58 + 5, 475)
