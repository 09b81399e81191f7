"""Keeping a daily streak, and showing it."""

from typing import Literal

from chalicelib.core import activities, push
from chalicelib.core.activities import Deed
from chalicelib.core.clock import DAY
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason, written
from chalicelib.progress import levels
from chalicelib.progress.models import Streak
from chalicelib.progress.rules import MILESTONES, LevelRules, StreakRules

STREAK_REWARD = Reason("streak_reward", received="A {about}-day streak")

_SHOWN_DAYS = 7

Mark = Literal["kept", "frozen", "missed", "open"]


class StreakDay(Schema):
    starts_at: int
    mark: Mark


class Milestone(Schema):
    days: int
    reward: int


class StreakView(Schema):
    days: int
    best: int
    has_freeze: bool
    day_xp: int
    day_ends_at: int
    week: list[StreakDay]
    milestones: list[Milestone]


def keep(work: Work, player_id: str, day: int) -> None:
    streak = work.get_or_new(Streak.key(player_id))
    before = streak.run
    if day > before.last_day:
        streak.earlier, streak.run = before, before.kept_on(day)
    elif streak.earlier.last_day < day < before.last_day:
        streak.earlier = streak.earlier.kept_on(day)
        streak.run = streak.earlier.kept_on(before.last_day)
    else:
        return
    streak.best = max(streak.best, streak.earlier.days, streak.run.days)
    streak.recent_days = tuple(sorted((*streak.recent_days, day)))[-_SHOWN_DAYS:]
    work.save(streak)
    levels.earn_xp(work, player_id, LevelRules.current().streak_xp)
    activities.record(work, player_id, Deed.KEPT_STREAK, amount=streak.run.days)
    for run in (streak.earlier, streak.run):
        if run.days != before.days and run.last_day >= day:
            _reward(work, player_id, run.days, run.last_day)


def view(work: Work, player_id: str) -> StreakView:
    streak, rules = work.get_or_new(Streak.key(player_id)), StreakRules.current()
    days = streak.run.days_on(work.day)
    next_hundred = (days // 100 + 1) * 100
    return StreakView(
        days=days,
        best=streak.best,
        has_freeze=streak.run.has_freeze_on(work.day),
        day_xp=LevelRules.current().streak_xp,
        day_ends_at=(work.day + 1) * DAY,
        week=[
            StreakDay(starts_at=day * DAY, mark=_mark(streak, day, work.day))
            for day in range(work.day + 1 - _SHOWN_DAYS, work.day + 1)
        ],
        milestones=[
            Milestone(days=each, reward=rules.reward(each))
            for each in (*MILESTONES[:-1], next_hundred)
        ],
    )


def _mark(streak: Streak, day: int, today: int) -> Mark:
    if day in streak.recent_days:
        return "kept"
    if day == today:
        return "open"
    # A day was saved if it lies between two days of the run that is still going.
    run = streak.run
    days_of_run = streak.recent_days[-run.days :] if run.reaches(today) else ()
    return "frozen" if days_of_run and day > days_of_run[0] else "missed"


def _reward(work: Work, player_id: str, days: int, day: int) -> None:
    if amount := StreakRules.current().reward(days):
        journal_id = f"streak/{player_id}/{day}/{days}"
        ledger.reward(work, journal_id, player_id, amount, STREAK_REWARD, about=str(days))
        push.notify(work, player_id, f"A {days}-day streak! You earn {written(amount)}.", "good")
