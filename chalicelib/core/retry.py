"""Trying again, with jitter, inside a deadline."""

import random
import time
from collections.abc import Callable, Iterator

from chalicelib.core import clock

_FIRST_PAUSE_SECONDS = 0.01
_LONGEST_PAUSE_SECONDS = 0.4

# Replaced by a simulation, which has no use for waiting.
pause: Callable[[float], None] = time.sleep


def attempts(seconds: float) -> Iterator[int]:
    """Count attempts from zero, pausing between them, until the time is up."""
    deadline = clock.elapsed() + seconds
    attempt = 0
    while True:
        yield attempt
        if clock.elapsed() >= deadline:
            return
        longest = min(_FIRST_PAUSE_SECONDS * 2 ** min(attempt, 10), _LONGEST_PAUSE_SECONDS)
        pause(random.uniform(0, longest))
        attempt += 1
