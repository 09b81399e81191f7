from functools import partial

from chalicelib.accounts.rules import AccountRules
from tests.support.midnight import either_way, wait_for_last_second
from tests.support.racing import at_once


def way_to_ask(town):
    town.configure(AccountRules, codes_a_day=2)
    email = town.player("Ada").email
    wait_for_last_second(town)
    return partial(town.visitor.post, "/api/password-codes", {"email": email})


def test_the_code_cap_holds_in_parallel_on_both_sides_of_midnight(town):
    ask = way_to_ask(town)
    for _ in range(2):
        assert [reply.code for reply in at_once(*[ask] * 3)].count("too_many_codes") == 1
        town.wait(seconds=1)


@either_way
def test_a_code_asked_for_before_midnight_cannot_wind_the_new_day_back(town, straddle):
    ask = way_to_ask(town)
    assert straddle(town, ask, ask).code is None
    assert ask().code == "too_many_codes"
