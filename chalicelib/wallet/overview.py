"""All that the wallet screen shows beside the balance and its history."""

from chalicelib.accounts.models import Player
from chalicelib.core.clock import DAY
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.models import Purse
from chalicelib.ledger.rules import IncomeRules
from chalicelib.progress.models import Experience
from chalicelib.wallet import gifts, pots
from chalicelib.wallet.models import BalloonsPopped, BudgetPot, BudgetPots, GiftsGiven
from chalicelib.wallet.rules import BalloonRules, WalletRules


class WalletOverview(Schema):
    # What passive income is measured against: the wallet, pots, escrow and a day's gifts.
    held: int
    allowance: int
    is_big_fish: bool
    pots: list[BudgetPot]
    gift_cap: int
    gifts_left: int
    balloons_popped: int
    balloons_a_day: int
    day_ends_at: int
    rules: WalletRules


def is_big_fish(purse: Purse) -> bool:
    return purse.amount + purse.set_aside >= WalletRules.current().big_fish


def overview(work: Work, player: Player) -> WalletOverview:
    for model in (BudgetPots, GiftsGiven, BalloonsPopped, Experience):
        work.want(model.key(player.id))
    purse = ledger.purse(work, player.id)
    given = sum(amount for until, amount in purse.income.gifts.items() if until > work.now)
    return WalletOverview(
        held=purse.amount + purse.set_aside + given,
        allowance=IncomeRules.current().allowance(purse.income.level),
        is_big_fish=is_big_fish(purse),
        pots=pots.pots_of(work, player.id),
        gift_cap=gifts.cap_of(work, player),
        gifts_left=gifts.left_today(work, player),
        balloons_popped=work.get_or_new(BalloonsPopped.key(player.id)).on(work.day),
        balloons_a_day=BalloonRules.of_round(work.round).a_day,
        day_ends_at=(work.day + 1) * DAY,
        rules=WalletRules.current(),
    )
