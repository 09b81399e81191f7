import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalicelib.core.clock import DAY, HOUR
from chalicelib.ledger.rules import IncomeClock, IncomeRules, accrue, with_gift
from tests.support.client import mint

RULES = IncomeRules()


@pytest.mark.parametrize(("level", "a_day"), [(1, 100), (2, 125), (40, 1075), (100, 1075)])
def test_an_empty_wallet_fills_over_a_day_and_no_further(level, a_day):
    income = IncomeClock(counted_to=0, level=level)
    assert accrue(income, 0, DAY // 2, RULES)[0] == mint(a_day) // 2
    assert accrue(income, 0, 9 * DAY, RULES)[0] == mint(a_day)


@given(st.lists(st.integers(1, 5000), max_size=30))
def test_counting_often_earns_the_same_as_counting_once(steps):
    income, held, now = IncomeClock(counted_to=0), 0, 0
    for step in steps:
        now += step
        earned, income = accrue(income, held, now, RULES)
        held += earned
    assert held == accrue(IncomeClock(counted_to=0), 0, now, RULES)[0]


def test_a_gift_counts_as_held_for_a_day():
    income = with_gift(IncomeClock(counted_to=0), mint(100), now=0)
    assert accrue(income, 0, DAY, RULES)[0] == 0
    assert accrue(income, 0, DAY + 6 * HOUR, RULES)[0] == mint(25)


def test_income_is_never_backdated_to_when_the_wallet_was_full(town):
    ada = town.player("Ada")
    town.wait(hours=6)
    town.set_mint(ada, 0)
    town.wait(minutes=9)
    assert ada.mint == 0
    town.wait(hours=2, minutes=51)
    assert (ada.mint, ada.mint) == (mint("12.50"), mint("12.50"))


def test_a_stake_counts_as_held(town):
    ada = town.ghost("Ada")
    town.set_mint(ada, 0)
    town.wait(minutes=50)
    assert ada.mint == 0
