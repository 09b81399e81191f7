"""Short-lived copies of stored things, kept between the requests that one process serves."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from chalicelib.core import clock

T = TypeVar("T")

_MOST_KEYS = 2000
_memos: list["Memo[Any]"] = []


class Memo(Generic[T]):
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._kept: dict[Hashable, tuple[float, T]] = {}
        _memos.append(self)

    def holds(self, key: Hashable) -> bool:
        kept = self._kept.get(key)
        return kept is not None and clock.elapsed() < kept[0]

    def get(self, key: Hashable, load: Callable[[], T]) -> T:
        kept = self._kept.get(key)
        if kept and clock.elapsed() < kept[0]:
            return kept[1]
        value = load()
        if len(self._kept) >= _MOST_KEYS:
            self.forget()
        self._kept[key] = (clock.elapsed() + self._seconds, value)
        return value

    def forget(self) -> None:
        self._kept.clear()


def forget_all() -> None:
    """Make this process as ignorant as a new one."""
    for memo in _memos:
        memo.forget()
