"""Sets a round's timers, and lets features act at its moments.

Timers are stored tasks. After an outage the sweep finds them overdue, so every missed round is
settled, and an hour in which nothing ran has nothing to settle.
"""

from collections.abc import Callable
from enum import StrEnum, auto

from chalicelib.core import clock, hooks, tasks
from chalicelib.core.memo import Memo
from chalicelib.core.work import Work, transact
from chalicelib.rounds import rules
from chalicelib.rounds.models import OpenRound, Settlement
from chalicelib.rounds.rules import RoundRules

_EVE_SECONDS = 30


class Moment(StrEnum):
    # Just before the round starts.
    EVE = auto()
    START = auto()
    HUNT = auto()
    # After the last prize is paid.
    SETTLED = auto()


class SettleRound(tasks.Task):
    round: int


class MomentCame(tasks.Task):
    round: int
    moment: Moment


Listener = Callable[[Work, int], None]

_listeners: dict[Moment, list[Listener]] = {moment: [] for moment in Moment}
_opened: Memo[None] = Memo(seconds=2 * clock.HOUR)


def at(moment: Moment) -> Callable[[Listener], Listener]:
    """Call `listener(work, round)` once at this moment of each round, or late after an outage."""

    def add(listener: Listener) -> Listener:
        _listeners[moment].append(listener)
        return listener

    return add


def ensure_open(round_number: int) -> None:
    """Call before mint enters a round. A process asks the table once a round."""
    _opened.get(round_number, lambda: transact(lambda work: _open(work, round_number)))


def announce(work: Work, round_number: int, moment: Moment, when: int | None = None) -> None:
    hooks.load_all()
    if _listeners[moment]:
        tasks.later(work, MomentCame(round=round_number, moment=moment), when)


@tasks.handler
def tell_listeners(work: Work, task: MomentCame) -> None:
    for listener in _listeners[task.moment]:
        listener(work, task.round)


def _open(work: Work, round_number: int) -> None:
    if work.get_all([OpenRound.key(round_number), Settlement.key(round_number)]):
        return
    work.guard(Settlement.key(round_number))
    work.save(OpenRound.key(round_number).new(round=round_number))
    starts_at = rules.starts_at(round_number)
    hunt_at = rules.hunt_at(round_number, RoundRules.of_round(round_number))
    announce(work, round_number, Moment.EVE, starts_at - _EVE_SECONDS)
    announce(work, round_number, Moment.START, starts_at)
    announce(work, round_number, Moment.HUNT, hunt_at)
    tasks.later(work, SettleRound(round=round_number), rules.ends_at(round_number))
