"""The one source of time, so that tests and the demo can move it."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_source: Callable[[], float] = time.time

# Measures how long a process has waited or remembered. A simulation replaces it.
elapsed: Callable[[], float] = time.monotonic


def use(source: Callable[[], float]) -> None:
    global _source
    _source = source


def now() -> int:
    return int(_source())


def round_at(moment: int) -> int:
    """A round is a UTC hour, numbered from the epoch."""
    return moment // HOUR


def day_at(moment: int) -> int:
    return moment // DAY


def date_at(moment: int) -> date:
    return datetime.fromtimestamp(moment, UTC).date()
