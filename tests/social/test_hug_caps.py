from functools import partial

import pytest

from chalicelib.social.rules import SocialRules
from tests.support.midnight import either_way, wait_for_last_second
from tests.support.racing import at_once
from tests.support.social import hug


@pytest.mark.parametrize(
    ("setting", "names", "code"),
    [
        ("hugs_pair_per_day", ["Bayo"], "hug_pair_cap"),
        ("hugs_per_day", ["Bayo", "Chidi", "Dayo", "Efe"], "hug_cap"),
    ],
)
def test_a_cap_holds_in_parallel_on_both_sides_of_midnight(town, setting, names, code):
    town.configure(SocialRules, **{setting: 2})
    ada, others = town.player("Ada"), [town.player(name) for name in names]
    wait_for_last_second(town)
    for _ in range(2):
        replies = at_once(*(partial(hug, ada, others[n % len(others)]) for n in range(4)))
        assert sorted(str(reply.code) for reply in replies) == ["None", "None", code, code]
        town.wait(seconds=1)
    assert sum(len(each.get("/api/hugs/received").ok["gifts"]) for each in others) == 4


@either_way
def test_a_hug_from_before_midnight_cannot_wind_the_new_day_back(town, straddle):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    wait_for_last_second(town)
    assert straddle(town, lambda: hug(ada, bayo), lambda: hug(ada, bayo).ok).ok
    assert [hug(ada, bayo).code for _ in range(2)] == [None, "hug_pair_cap"]
