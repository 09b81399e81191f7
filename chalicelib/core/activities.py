"""What players do, told to the features that reward it.

A feature records an activity in the transaction that caused it and knows nothing of who listens.
All listeners then run in one later transaction, so each hears of an activity exactly once,
though not always in order.
"""

from collections.abc import Callable
from enum import StrEnum, auto

from chalicelib.core import tasks
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work


class Deed(StrEnum):
    """The comment on each says what the activity's fields hold."""

    STAKED = auto()  # amount: the stake
    DUELLED = auto()  # subject: role; other; amount: turns; tags: won|lost, ending, each hand
    WENT_GOLDEN = auto()  # amount: losses on the way
    WENT_OUT = auto()
    ENTERED_POOL = auto()  # as a hunter
    LASTED_ROUND = auto()  # a ghost still in at the hour; amount: the stake returned
    WON_PRIZE = auto()  # subject: role; amount


class Activity(Schema):
    player: str
    deed: Deed
    at: int
    round: int
    amount: int = 0
    subject: str = ""
    other: str = ""
    tags: tuple[str, ...] = ()


class React(tasks.Task):
    activities: tuple[Activity, ...]


Listener = Callable[[Work, Activity], None]

_listeners: list[Listener] = []


class _Recorded(dict[str, tuple[tasks.PendingTask, React]]):
    """The one task that each player's activities in a unit of work share."""


def listener(function: Listener) -> Listener:
    _listeners.append(function)
    return function


def record(
    work: Work,
    player: str,
    deed: Deed,
    *,
    amount: int = 0,
    subject: str = "",
    other: str = "",
    tags: tuple[str, ...] = (),
    round: int | None = None,
) -> None:
    activity = Activity(
        player=player,
        deed=deed,
        at=work.now,
        round=work.round if round is None else round,
        amount=amount,
        subject=subject,
        other=other,
        tags=tags,
    )
    recorded = work.part(_Recorded)
    if player in recorded:
        row, task = recorded[player]
        task = React(activities=(*task.activities, activity))
        row.body = task.model_dump_json()
    else:
        task = React(activities=(activity,))
        row = tasks.later(work, task)
    recorded[player] = (row, task)


@tasks.handler
def react(work: Work, task: React) -> None:
    for activity in task.activities:
        for listen in _listeners:
            listen(work, activity)
