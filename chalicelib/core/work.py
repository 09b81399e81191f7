"""The unit of work: load, decide, commit once, and start again if someone else got there first."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar, cast

from pynamodb.expressions.condition import Condition
from pynamodb.expressions.update import Action

from chalicelib.core import chance, clock, errors, retry, table, writes
from chalicelib.core.errors import Conflict, CountedRefusal, Refusal
from chalicelib.core.items import Item, Key
from chalicelib.core.telemetry import logger

M = TypeVar("M", bound=Item)
T = TypeVar("T")

_RETRY_SECONDS = 12


class Work:
    """One attempt at one transaction.

    Services take it as their first argument and stage writes on it, so whatever one request
    does, across any number of features, is stored together or not at all.
    """

    def __init__(self, attempt: int = 0) -> None:
        self.attempt = attempt
        self.now = clock.now()
        self.round = clock.round_at(self.now)
        self.day = clock.day_at(self.now)
        self._seen: dict[Key[Item], Item | None] = {}
        # Fetched in case they are needed, which many never are.
        self._unparsed: dict[Key[Item], table.Raw | None] = {}
        self._wanted: list[Key[Item]] = []
        self._writes: dict[Key[Item], writes.Write] = {}
        self._parts: dict[type[Any], Any] = {}
        self._after_commit: list[Callable[[], object]] = []

    def want(self, *keys: Key[Item]) -> None:
        """Have the next round trip fetch these too."""
        self._wanted += keys

    def get(self, key: Key[M]) -> M | None:
        """The item as this unit of work knows it, its own changes included."""
        if key not in self._seen:
            if key not in self._unparsed:
                self._fetch(key)
            raw = self._unparsed.pop(key)
            self._seen[key] = key.model.from_raw_data(raw) if raw else None
        return cast(M | None, self._seen[key])

    def get_or_new(self, key: Key[M], **attributes: Any) -> M:
        """The item, or a new one that is stored only if it is saved."""
        item = self.get(key)
        if item is None:
            item = self._seen[key] = key.new(**attributes)
            staged = self._writes.get(key)
            if isinstance(staged, writes.Delete):
                item.stamp = staged.item.stamp
        return item

    def need(self, key: Key[M], what: str) -> M:
        item = self.get(key)
        if item is None:
            raise errors.not_found(what)
        return item

    def get_all(self, keys: Iterable[Key[M]]) -> list[M]:
        """Those that exist, in the order asked for."""
        listed = list(keys)
        self.want(*listed)
        return [item for key in listed if (item := self.get(key)) is not None]

    def adopt(self, item: M) -> M:
        """Take in an item from a query, unless this unit of work already has its own copy."""
        if item.address in self._unparsed:
            self.get(item.address)
        return cast(M, self._seen.setdefault(item.address, item) or item)

    def save(self, item: Item, otherwise: Refusal | None = None) -> None:
        """Store the item, provided nobody has written it since it was read (or made)."""
        self._seen[item.address] = item
        self._writes[item.address] = writes.Put(item, otherwise=otherwise)

    def overwrite(self, item: Item) -> None:
        self._seen[item.address] = item
        self._writes[item.address] = writes.Put(item, overwrite=True)

    def delete(self, item: Item) -> None:
        self._seen[item.address] = None
        self._writes[item.address] = writes.Delete(item)

    def guard(self, key: Key[Item]) -> None:
        """Commit only if this item, which the decision rests on, is still as it was read."""
        item = self.get(key)
        self._writes.setdefault(key, writes.Check(key, item.stamp if item else None))

    def update(
        self,
        key: Key[Item],
        actions: Sequence[Action],
        condition: Condition | None = None,
        otherwise: Refusal | None = None,
    ) -> None:
        """Change an item without reading it. This replaces any write staged for the same key."""
        self._writes[key] = writes.Update(key, actions, condition, otherwise=otherwise)

    def count(self, key: Key[Item], actions: Sequence[Action] = (), /, **counts: int) -> None:
        """Add to an item's counters without reading it. Calls for one key add up."""
        staged = self._writes.setdefault(key, writes.Update(key, actions))
        if not isinstance(staged, writes.Update):
            raise TypeError(f"{key} is already staged as a {type(staged).__name__}")
        for name, count in counts.items():
            staged.counts[name] = staged.counts.get(name, 0) + count

    def is_staged(self, key: Key[Item]) -> bool:
        return key in self._writes

    def part(self, kind: type[T]) -> T:
        """One object of this kind, for a service that gathers things across calls."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        return cast(T, self._parts[kind])

    def after_commit(self, action: Callable[[], object]) -> None:
        """Run this once the writes are stored. It may be lost: what must happen is a task."""
        self._after_commit.append(action)

    def commit(self) -> None:
        staged = list(self._writes.values())
        if any(not isinstance(write, writes.Check) for write in staged):
            writes.commit(staged, stamp=chance.new_id())
        # Each holds this work, so one left in the list would keep it until a collection.
        while self._after_commit:
            try:
                self._after_commit.pop(0)()
            except Exception:
                logger.exception("A follow-up to a commit failed")

    def _fetch(self, needed: Key[Item]) -> None:
        keys, self._wanted = dict.fromkeys([needed, *self._wanted]), []
        missing = [key for key in keys if key not in self._seen and key not in self._unparsed]
        found = table.get_unparsed(missing)
        self._unparsed.update({key: found.get(key) for key in missing})


def transact(decide: Callable[[Work], T]) -> T:
    """Run `decide` and commit what it staged. It runs again after a conflict."""
    for attempt in retry.attempts(_RETRY_SECONDS):
        with suppress(Conflict):
            return _attempt(Work(attempt), decide)
    raise errors.busy()


def _attempt(work: Work, decide: Callable[[Work], T]) -> T:
    try:
        result = decide(work)
    except CountedRefusal:
        work.commit()
        raise
    work.commit()
    return result
