"""A new process loads only the hourly game. What calls on other features loads the rest first."""

from collections.abc import Callable

_loaders: list[Callable[[], None]] = []


def load_with(loader: Callable[[], None]) -> None:
    _loaders.append(loader)


def load_all() -> None:
    """Call before reading a list that features add to, if a duel or `/api/me` can get there."""
    for load in _loaders:
        load()
