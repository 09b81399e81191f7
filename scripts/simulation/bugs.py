"""Bugs to plant, to show that the simulation can fail. Each needs a fault or a race to bite."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from enum import StrEnum
from unittest.mock import patch

from chalicelib.core import clock, receipts, tasks, writes
from chalicelib.core.errors import Conflict, Refusal
from chalicelib.core.items import Item
from chalicelib.core.work import Work, transact
from chalicelib.ledger import posting
from chalicelib.ledger.models import Purse
from chalicelib.wallet.models import DailyTally

Planted = AbstractContextManager[object]

_save, _commit = Work.save, writes.commit


class Bug(StrEnum):
    LOST_UPDATE = "lost-update"
    IGNORED_KEY = "ignored-key"
    SWALLOWED_CONFLICT = "swallowed-conflict"
    LATE_COUNT = "late-count"
    UNSEALED_POOL = "unsealed-pool"
    TRUSTED_TIMER = "trusted-timer"


def _lost_update() -> Planted:
    """A wallet is written whether or not it has changed since it was read."""

    def save(work: Work, item: Item, otherwise: Refusal | None = None) -> None:
        if isinstance(item, Purse):
            work.overwrite(item)
        else:
            _save(work, item, otherwise)

    return patch.object(Work, "save", save)


def _ignored_key() -> Planted:
    """A resent request is not looked up, so it is done again."""

    def first_reply(*_arguments: object) -> None:
        return None

    return patch.object(receipts, "first_reply", first_reply)


def _swallowed_conflict() -> Planted:
    """A commit that lost a race is taken for one that succeeded."""

    def commit(staged: Sequence[writes.Write], stamp: str) -> None:
        with suppress(Conflict):
            _commit(staged, stamp)

    return patch.object(writes, "commit", commit)


def _late_count() -> Planted:
    """A day's gifts and balloons are counted after the commit that pays them."""

    def save(work: Work, item: Item, otherwise: Refusal | None = None) -> None:
        if isinstance(item, DailyTally):
            work.after_commit(lambda: transact(lambda later: later.overwrite(item)))
        else:
            _save(work, item, otherwise)

    return patch.object(Work, "save", save)


def _unsealed_pool() -> Planted:
    """A pool that has been shared out still takes mint, since nobody pays after the hour."""
    condition = posting._condition
    return patch.object(
        posting, "_condition", lambda change: condition(change) if change.amount < 0 else None
    )


def _trusted_timer() -> Planted:
    """A task whose message was sent is never sent again."""
    enqueue = tasks._enqueue
    sent: set[str] = set()

    def once(row: tasks.PendingTask) -> None:
        if row.sk not in sent or row.due_at > clock.now():
            enqueue(row)
        sent.add(row.sk)

    return patch.object(tasks, "_enqueue", once)


PLANTERS: dict[Bug, Callable[[], Planted]] = {
    Bug.LOST_UPDATE: _lost_update,
    Bug.IGNORED_KEY: _ignored_key,
    Bug.SWALLOWED_CONFLICT: _swallowed_conflict,
    Bug.LATE_COUNT: _late_count,
    Bug.UNSEALED_POOL: _unsealed_pool,
    Bug.TRUSTED_TIMER: _trusted_timer,
}
