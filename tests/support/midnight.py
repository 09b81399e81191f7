"""Two ways in which a request from one day can land after a request from the next."""

import pytest

from chalicelib.core.clock import DAY


def wait_for_last_second(town):
    town.wait(seconds=DAY - 1 - town.now % DAY)


def overtaken(town, late, open_the_day):
    """`late` reads in the day's last second, and the new day is opened before it commits."""
    assert town.now % DAY == DAY - 1
    midnight = town.now + 1

    def overtake():
        town.wait(seconds=1)
        open_the_day()

    town.before_next_commit(overtake)
    reply = late()
    assert town.now >= midnight, "The late request never came to commit"
    return reply


def slow_to_read(town, late, open_the_day):
    """`late` takes the time in the day's last second, but reads what the new day has written.

    Nothing conflicts, so it does not run again: only the rule itself can keep the count.
    """
    assert town.now % DAY == DAY - 1
    last_second = town.now
    town.wait(seconds=1)
    open_the_day()
    now, town.now = town.now, last_second
    reply = late()
    town.now = now
    return reply


either_way = pytest.mark.parametrize("straddle", [overtaken, slow_to_read])
