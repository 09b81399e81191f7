import pytest

from chalicelib.core.activities import Deed
from chalicelib.core.work import transact
from chalicelib.progress import streaks
from chalicelib.progress.rules import Run, StreakRules
from tests.progress.deeds import do
from tests.support.client import mint

A_MONDAY = 20_815


@pytest.mark.parametrize(
    ("calendar", "days"),
    [
        ("xxx", 3),
        ("xx.x", 3),
        ("x..x", 1),
        ("x.x.x", 1),
        ("x.xxxxx x.x", 8),
        ("xxxxxx. .x", 7),
        ("x.xxxx. x", 1),
        ("xx.x.xx .x", 3),
    ],
)
def test_one_missed_day_a_week_is_saved(calendar, days):
    """Each calendar starts on a Monday, with x for a day that was kept."""
    run = Run()
    for offset, mark in enumerate(calendar.replace(" ", "")):
        if mark == "x":
            run = run.kept_on(A_MONDAY + offset)
    assert run.days == days


def test_the_days_that_pay():
    paid = {days: StreakRules().reward(days) // 100 for days in range(301)}
    assert {days: reward for days, reward in paid.items() if reward} == {
        **{3: 10, 7: 25, 14: 50, 30: 100, 60: 200},
        **{100: 500, 200: 500, 300: 500},
    }


@pytest.mark.parametrize(
    ("deed", "days"),
    [
        *[(deed, 1) for deed in (Deed.PLAYED_GAME, Deed.FINISHED_QUEST, Deed.GREETED, Deed.RODE)],
        (Deed.CHATTED, 0),
    ],
)
def test_what_keeps_a_streak(town, deed, days):
    ada = town.player("Ada")
    do(ada, deed)
    assert ada.me["living"]["streak_days"] == days


def test_three_days_of_giving_pay_once_through_a_frozen_sunday(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    for days_later in (0, 1, 2):
        town.wait(days=days_later)
        for _ in range(2):
            assert ada.post("/api/gifts", {"to": bayo.id, "amount": 1}).ok
    streak = ada.get("/api/streak").ok
    assert (streak["days"], streak["has_freeze"], ada.me["xp"]) == (3, True, 15)
    marks = [day["mark"] for day in streak["week"]]
    assert marks[-5:] == ["missed", "kept", "kept", "frozen", "kept"]
    assert ada.history.count(("A 3-day streak", mint(10))) == 1

    town.wait(days=2)
    assert ada.get("/api/streak").ok["has_freeze"] is False
    town.wait(days=1)
    streak = ada.get("/api/streak").ok
    assert (streak["days"], streak["best"]) == (0, 3)


def test_a_deed_heard_after_the_next_days_still_counts(town):
    ada = town.player("Ada")
    for offset in (0, 2, 1, 1):
        transact(lambda work, day=A_MONDAY + offset: streaks.keep(work, ada.id, day))
    town.wait(days=5)
    streak = ada.get("/api/streak").ok
    assert (streak["days"], streak["has_freeze"], ada.mint) == (3, True, mint(210))
