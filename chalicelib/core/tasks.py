"""Work that must follow a commit, now or at a set time.

A task is a row stored with the commit that causes it, and deleted by the commit that does it,
so it takes effect exactly once. A queue message only makes it prompt: the minute tick sweeps
up whatever is overdue.
"""

import json
from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core import aws, chance, clock, environment, hooks, table
from chalicelib.core.items import SHARDS, Item, Whole
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work, transact

_LONGEST_DELAY_SECONDS = 900
_LOOK_AHEAD_SECONDS = 120
_MOST_SWEPT_A_SHARD = 500


class Task(Schema):
    """What to do. The class name is stored, so a released task keeps its name."""


class PendingTask(Item, discriminator="task"):
    name = UnicodeAttribute()
    body = UnicodeAttribute()
    due_at = Whole()
    # False for a task too far off for the queue's longest delay.
    queued = BooleanAttribute()


SomeTask = TypeVar("SomeTask", bound=Task)
Handler = Callable[[Work, SomeTask], None]

_handlers: dict[str, tuple[type[Task], Handler[Any]]] = {}


class _Unqueued(set[str]):
    """The sort keys of the tasks that this process will do itself."""


def handler(function: Handler[SomeTask]) -> Handler[SomeTask]:
    """Make `function(work, task)` the handler of the task type in its annotation."""
    kind = get_type_hints(function)["task"]
    if kind.__name__ in _handlers:
        raise ValueError(f"Two tasks are called {kind.__name__}")
    _handlers[kind.__name__] = (kind, function)
    return function


def later(work: Work, task: Task, at: int | None = None) -> PendingTask:
    due_at = work.now if at is None else at
    shard = chance.dice().randrange(SHARDS)
    row = PendingTask.at(f"tasks#{shard}", f"{due_at:011d}#{chance.new_id()}").new(
        name=type(task).__name__,
        body=task.model_dump_json(),
        due_at=due_at,
        queued=due_at - work.now <= _LONGEST_DELAY_SECONDS,
    )
    work.save(row)
    if row.queued:
        work.after_commit(lambda: None if row.sk in work.part(_Unqueued) else _enqueue(row))
    return row


def at_once(work: Work, row: PendingTask) -> None:
    """Do a task of this work here, after the commit. If that fails, the sweep finds it."""
    work.part(_Unqueued).add(row.sk)
    work.after_commit(lambda: run(_message(row)))


def run(message: str) -> None:
    """Do the task that a queue message names, unless it is done already."""
    hooks.load_all()
    key = PendingTask.at(*json.loads(message))

    def decide(work: Work) -> None:
        row = work.get(key)
        if row is None:
            return
        if row.due_at > work.now:
            work.after_commit(lambda: _enqueue(row))
            return
        kind, handle = _handlers[row.name]
        work.delete(row)
        handle(work, kind.model_validate_json(row.body))

    transact(decide)


def sweep() -> None:
    """Queue what is overdue, and what has come within reach of a delayed message."""
    now = clock.now()
    for shard in range(SHARDS):
        rows = table.every(PendingTask, f"tasks#{shard}")
        for _, row in zip(range(_MOST_SWEPT_A_SHARD), rows, strict=False):
            if row.due_at > now + _LOOK_AHEAD_SECONDS:
                break
            if row.due_at <= now or not row.queued:
                _enqueue(row)


def _message(row: PendingTask) -> str:
    return json.dumps([row.pk, row.sk])


def _enqueue(row: PendingTask) -> None:
    aws.client("sqs").send_message(
        QueueUrl=environment.value("QUEUE_URL"),
        MessageBody=_message(row),
        DelaySeconds=min(max(row.due_at - clock.now(), 0), _LONGEST_DELAY_SECONDS),
    )
