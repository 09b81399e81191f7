from hypothesis import given
from hypothesis import strategies as st

from chalicelib.ads import rules
from chalicelib.ads.money import Money
from chalicelib.ads.rules import AdRules, Audience


@given(weekly=st.integers(5_000_00, 600_000_00), weeks=st.integers(1, 8))
def test_an_order_buys_every_whole_tap_that_it_covers(weekly, weeks):
    quote = rules.quote(weekly, weeks, 5_00, 5_000_000_00, AdRules())
    assert quote.price.amount == weekly * weeks
    assert 0 <= quote.price.amount - quote.taps * 25_00 < 25_00
    assert sum(rules.spread(quote.taps, 16)) == quote.taps


def test_the_forecast_uses_a_measured_rate_and_shares_players_between_many_ads():
    week = Audience(days=7, player_days=700, chances=3500, taps=1400)
    assert rules.forecast(week, 4, AdRules()).likely_taps_a_week == 280
    assert rules.forecast(week, 9, AdRules()).likely_taps_a_week == 140


def test_money_is_written_with_its_currencys_decimals():
    assert str(Money(amount=500_050, currency="NGN")) == "₦5,000.50"
    assert str(Money(amount=500_050, currency="XOF")) == "XOF 500,050"
