"""What players do, told to the features that reward it.

A feature records an activity in the transaction that caused it and knows nothing of who listens.
All listeners then run in one later transaction, so each hears of an activity exactly once,
though not always in order.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto

from chalicelib.core import tasks
from chalicelib.core.items import Item, Key
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work


class Deed(StrEnum):
    """The comment on each says what the activity's fields hold."""

    STAKED = auto()  # amount: the stake
    DUELLED = auto()  # subject: role; other; amount: turns; tags: see `duels.outcome`
    WENT_GOLDEN = auto()  # amount: losses on the way
    WENT_OUT = auto()
    ENTERED_POOL = auto()  # as a hunter
    LASTED_ROUND = auto()  # a ghost still in at the hour; amount: the stake returned
    WON_PRIZE = auto()  # subject: role; amount

    ENTERED_PLACE = auto()  # subject: kind of place; amount: its tile; tags: first (in this town)
    RODE = auto()  # subject: the ride
    HIRED = auto()  # subject: skill; amount: right answers
    WORKED = auto()  # subject: skill; amount: paid minutes
    GAVE = auto()  # other; amount; subject: gift or spray
    RECEIVED = auto()  # other; amount; subject: gift, spray, hug or handshake
    POPPED_BALLOON = auto()  # amount
    TAPPED_AD = auto()  # a rewarded tap; subject: the ad; amount
    SAVED = auto()  # amount: put in a budget pot
    LEVELLED_UP = auto()  # amount: the new level
    KEPT_STREAK = auto()  # amount: its days

    WATCHED_EVENT = auto()  # subject: the event; tags: its category
    GRABBED = auto()  # subject: the event; amount; tags: first
    TALKED_TO_NPC = auto()  # subject: their personality; other: the NPC; tags: first
    FINISHED_QUEST = auto()  # subject: the quest; amount; tags: its giver's personality
    USED_MOVE = auto()  # subject: the special move; other; amount

    BOUGHT_TICKET = auto()  # subject: sport; amount
    BET = auto()  # subject: sport; amount
    WON_BET = auto()  # subject: sport; amount: paid out; tags: profit (more than the stake)

    CHATTED = auto()  # subject: city, place or private; other; tags: voice
    BEFRIENDED = auto()  # other
    GREETED = auto()  # subject: hug or handshake; other
    THANKED = auto()  # other
    CHANGED_LOOK = auto()  # subject: outfit
    BUILT_HOUSE = auto()  # subject: style
    VISITED_HOUSE = auto()  # other: its owner

    SAT = auto()  # subject: kind of place
    ORDERED = auto()  # subject: the dish or drink; tags: kind of place
    DANCED = auto()  # subject: the move; other: a partner who is a player
    USED_THING = auto()  # subject: photo_booth or dj_deck

    PLAYED_GAME = auto()  # subject: the game; amount: score; tags: category, kind, medal, won
    ROBBED_BANK = auto()  # subject: quiet or big; amount: the loot, or 0 if caught

    LIVED_LIFE = auto()  # in Spare Change; subject: the ending; amount: days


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
KeysOf = Callable[[str], Iterable[Key[Item]]]

_listeners: list[Listener] = []
_always_read: list[KeysOf] = []


class _Recorded(dict[str, tuple[tasks.PendingTask, React]]):
    """The one task that each player's activities in a unit of work share."""


def listener(function: Listener) -> Listener:
    _listeners.append(function)
    return function


def always_reads(keys_of: KeysOf) -> KeysOf:
    """Name a player's items that a listener needs for every activity, to share one round trip."""
    _always_read.append(keys_of)
    return keys_of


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


def react_at_once(work: Work) -> None:
    """Spare a Lambda call where a request concerns one player. Two would hold up its reply."""
    if len(recorded := work.part(_Recorded)) == 1:
        for row, _ in recorded.values():
            tasks.at_once(work, row)


@tasks.handler
def react(work: Work, task: React) -> None:
    for activity in task.activities:
        for keys_of in _always_read:
            work.want(*keys_of(activity.player))
        for listen in _listeners:
            listen(work, activity)
