"""What an ad costs, what that buys, and how much of it is likely to be used."""

from typing import Literal

from chalicelib.ads.money import CurrencyCode, Money
from chalicelib.core.clock import DAY
from chalicelib.core.errors import invalid
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting

WEEK = 7 * DAY
# Fewer chances to tap than this say too little about how often players do.
_ENOUGH_CHANCES = 100


class AdRules(Settings, group="ads"):
    provider: Literal["auto", "stripe", "paystack"] = setting(
        "auto", "Who takes payments. Auto is whichever has keys, Stripe first."
    )
    currency: CurrencyCode = setting("NGN", "The currency of new orders.")
    mint_price: int = setting(5_00, "The price of one mint, in minor units.", 1, 1_000_000)
    least_weekly: int = setting(5_000_00, "The smallest weekly budget, in minor units.", 1, 10**9)
    most_an_order: int = setting(5_000_000_00, "The largest order, in minor units.", 1, 10**11)
    most_weeks: int = setting(8, "The weeks that one order can buy.", 1, 26)
    tap_reward: Mint = setting(5_00, "What a tap on a new ad pays a player.", 1, 100_00)
    rewards_a_day: int = setting(5, "The ads that can pay one player in a day.", 1, 50)
    link_days: int = setting(30, "How long an emailed link to the dashboard works.", 1, 90)
    assumed_tap_percent: int = setting(25, "The forecast's tap rate until one is measured.", 1, 100)
    ad_review_first: bool = setting(False, "New and edited ads wait for an operator's approval.")


class Quote(Schema):
    price: Money
    weeks: int
    taps: int


class Audience(Schema):
    """The last few days, added up."""

    days: int
    player_days: int
    # The rewarded taps that those players could have made, and did.
    chances: int
    taps: int


class AdForecast(Schema):
    """What one more ad could expect."""

    players_a_day: int
    most_taps_a_week: int
    likely_taps_a_week: int
    tap_percent: int
    measured: bool


def quote(weekly_budget: int, weeks: int, reward: int, limit: int, rules: AdRules) -> Quote:
    """Price an order for an ad that pays `reward` a tap. `limit` is the largest order allowed."""

    def money(amount: int) -> Money:
        return Money(amount=amount, currency=rules.currency)

    if not 1 <= weeks <= rules.most_weeks:
        raise invalid("bad_weeks", f"An ad runs for 1 to {rules.most_weeks} weeks.")
    if weekly_budget < rules.least_weekly:
        raise invalid("bad_budget", f"The smallest weekly budget is {money(rules.least_weekly)}.")
    total = weekly_budget * weeks
    if total > limit:
        message = f"One order can be at most {money(limit)}. Lower the budget or the weeks."
        raise invalid("bad_budget", message)
    taps = total * 100 // (rules.mint_price * reward)
    if taps == 0:
        raise invalid("bad_budget", "That budget does not cover a single tap.")
    return Quote(price=money(total), weeks=weeks, taps=taps)


def spread(taps: int, shards: int) -> list[int]:
    """Share taps out as evenly as whole taps allow."""
    each, extra = divmod(taps, shards)
    return [each + (shard < extra) for shard in range(shards)]


def forecast(audience: Audience, ads_showing: int, rules: AdRules) -> AdForecast:
    measured = audience.chances >= _ENOUGH_CHANCES
    percent = rules.assumed_tap_percent
    if measured:
        percent = min(100 * audience.taps // audience.chances, 100)
    # A player is paid by only so many ads a day, so past that number the ads share them.
    sharing = max(ads_showing + 1, rules.rewards_a_day)
    most = 7 * audience.player_days * rules.rewards_a_day // (audience.days * sharing)
    return AdForecast(
        players_a_day=audience.player_days // audience.days,
        most_taps_a_week=most,
        likely_taps_a_week=most * percent // 100,
        tap_percent=percent,
        measured=measured,
    )
