from functools import partial

import pytest

from chalicelib.arcade.rules import ArcadeRules
from chalicelib.core.clock import DAY
from tests.arcade.test_credits import HALF_A_MINUTE, climb
from tests.games.expert import expert_run
from tests.support.midnight import overtaken, wait_for_last_second
from tests.support.racing import at_once


@pytest.fixture
def ada(town):
    town.configure(ArcadeRules, credits_a_day=60)
    town.wait(seconds=DAY - town.now % DAY - 60)
    return town.player("Ada")


def way_to_finish_in_the_last_second(player):
    run = player.post("/api/runs", {"game": "uppy"}).ok
    inputs = expert_run("uppy", run["seed"], HALF_A_MINUTE)["inputs"]
    wait_for_last_second(player.town)
    return partial(player.post, f"/api/runs/{run['id']}/finish", {"inputs": inputs})


def test_the_days_last_credits_are_paid_once_in_parallel(ada):
    replies = at_once(*[way_to_finish_in_the_last_second(ada)] * 3)
    assert [reply.json["credits"] for reply in replies if reply.code is None] == [60]
    assert ada.me["credits"] == 60


def test_a_run_from_before_midnight_cannot_wind_the_new_day_back(town, ada):
    late = way_to_finish_in_the_last_second(ada)
    assert overtaken(town, late, lambda: climb(ada)).code == "not_found"
    assert (climb(ada)["credits"], ada.me["credits"]) == (0, 60)
