"""Passive income: a player who holds less than their allowance earns it over a day."""

from chalicelib.core.clock import DAY, MINUTE
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting

# Gifts are remembered in slots, so that a generous day cannot grow a purse without bound.
_GIFT_SLOT_SECONDS = 10 * MINUTE


class IncomeRules(Settings, group="income"):
    base: Mint = setting(100_00, "The passive income allowance at level 1.", 0, 10_000_00)
    per_level: Mint = setting(25_00, "What each level adds to the allowance.", 0, 1_000_00)
    top_level: int = setting(40, "The allowance stops growing at this level.", 1, 100)
    collect_seconds: int = setting(600, "A read stores income at most this often.", 60, DAY)

    def allowance(self, level: int) -> int:
        return self.base + self.per_level * (min(level, self.top_level) - 1)


class IncomeClock(Schema):
    counted_to: int
    level: int = 1
    # Earned but not yet a whole hundredth, in hundredths times seconds.
    carry: int = 0
    # Mint given away still counts as held, until the second that it is keyed by.
    gifts: dict[int, int] = {}


def accrue(income: IncomeClock, held: int, now: int, rules: IncomeRules) -> tuple[int, IncomeClock]:
    """What has been earned up to `now` by someone who has held `held` all along."""
    if now <= income.counted_to:
        return 0, income
    allowance = rules.allowance(income.level)
    earned, carry, start = 0, income.carry, income.counted_to
    # Room opens up each time a gift stops counting, so take the stretches one by one.
    for end in [*sorted(until for until in income.gifts if start < until < now), now]:
        given = sum(amount for until, amount in income.gifts.items() if until > start)
        room = max(allowance - held - given - earned, 0)
        due, carry = divmod(carry + allowance * (end - start), DAY)
        if due >= room:
            due, carry = room, 0
        earned += due
        start = end
    gifts = {until: amount for until, amount in income.gifts.items() if until > now}
    return earned, income.but(counted_to=now, carry=carry, gifts=gifts)


def with_gift(income: IncomeClock, amount: int, now: int) -> IncomeClock:
    until = -(-(now + DAY) // _GIFT_SLOT_SECONDS) * _GIFT_SLOT_SECONDS
    return income.but(gifts=income.gifts | {until: income.gifts.get(until, 0) + amount})
