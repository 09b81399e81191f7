"""The targets that are counted rather than timed, at sizes that take a few seconds."""

import pytest
from benchmarks import round_trips, scale
from benchmarks.figure import Sizes
from benchmarks.world import seeded


@pytest.fixture(autouse=True)
def _own_clock_and_dice():
    with seeded():
        yield


def test_a_challenge_a_throw_and_a_gift_commit_by_the_third_round_trip():
    figures = round_trips.measure(Sizes()).figures
    assert [figure.value <= 3 for figure in figures] == [True] * 3


def test_no_action_takes_more_capacity_in_a_bigger_town():
    small, large = scale.sample((4, 200), pairs=4)
    ratios = {name: scale.capacity_ratio(small, large, name) for name in small.efforts}
    assert len(ratios) == 9
    assert {name: ratio for name, ratio in ratios.items() if ratio > 1.2} == {}
