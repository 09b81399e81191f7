import pytest

from chalicelib.core.clock import DAY
from chalicelib.happenings.rules import EventRules
from tests.happenings.test_events import grab
from tests.pursuits.deeds.adventures import wait_for_event


def next_grab(town):
    return wait_for_event(town, lambda kind: kind.grab)


@pytest.mark.parametrize("is_next_day", [False, True])
def test_a_grab_that_is_overtaken_cannot_pass_the_cap_or_wind_the_day_back(town, is_next_day):
    town.configure(EventRules, grabs_a_day=1, fewest=8, most=8)
    town.wait(hours=12)
    ada, showing = town.player("Ada"), next_grab(town)

    def take_the_days_only_grab():
        if is_next_day:
            town.wait(seconds=DAY - town.now % DAY)
        assert grab(ada, next_grab(town)).ok

    town.before_next_commit(take_the_days_only_grab)
    assert grab(ada, showing).code == "not_happening"
    assert grab(ada, next_grab(town)).code == "grab_cap"
    assert len(ada.history) == 2
