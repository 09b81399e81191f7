"""Budget pots: named envelopes that keep mint out of the wallet until it is wanted."""

from chalicelib.core import activities, chance, errors
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, budget_pot, wallet, written
from chalicelib.wallet.models import BudgetPot, BudgetPots
from chalicelib.wallet.rules import WalletRules

# A pot's name stays out of the history, which outlives the account.
PUT_ASIDE = Reason("pot_deposit", paid="Put in a budget pot")
TAKEN_BACK = Reason("pot_withdrawal", received="Taken from a budget pot")


def pots_of(work: Work, player_id: str) -> list[BudgetPot]:
    return list(work.get_or_new(BudgetPots.key(player_id)).by_id.values())


def open_pot(work: Work, player_id: str, name: str, goal: int | None) -> None:
    pots, most = pots_of(work, player_id), WalletRules.current().most_pots
    if len(pots) >= most:
        raise Refusal("too_many_pots", f"You can keep {most} pots. Close one first.")
    if any(pot.name.casefold() == name.casefold() for pot in pots):
        raise Refusal("pot_name_taken", "You already have a pot with that name.")
    _store(work, player_id, BudgetPot(id=chance.new_id(), name=name, goal=goal))


def deposit(work: Work, player_id: str, pot_id: str, amount: int) -> None:
    pot = _pot(work, player_id, pot_id)
    move = Move(wallet(player_id), budget_pot(player_id, pot_id), amount, PUT_ASIDE)
    ledger.post(work, _journal_id(work, player_id), move)
    _store(work, player_id, pot.but(amount=pot.amount + amount))
    activities.record(work, player_id, Deed.SAVED, amount=amount)


def withdraw(work: Work, player_id: str, pot_id: str, amount: int) -> None:
    pot = _pot(work, player_id, pot_id)
    if amount > pot.amount:
        raise Refusal("not_enough_mint", f"That pot holds {written(pot.amount)}.")
    move = Move(budget_pot(player_id, pot_id), wallet(player_id), amount, TAKEN_BACK)
    ledger.post(work, _journal_id(work, player_id), move)
    _store(work, player_id, pot.but(amount=pot.amount - amount))


def close_pot(work: Work, player_id: str, pot_id: str) -> None:
    """What the pot holds goes back to the wallet."""
    pot, account = _pot(work, player_id, pot_id), budget_pot(player_id, pot_id)
    move = Move(account, wallet(player_id), pot.amount, TAKEN_BACK)
    ledger.post(work, _journal_id(work, player_id), move, closes=[account])
    pots = work.get_or_new(BudgetPots.key(player_id))
    del pots.by_id[pot_id]
    work.save(pots)


def _pot(work: Work, player_id: str, pot_id: str) -> BudgetPot:
    pot = work.get_or_new(BudgetPots.key(player_id)).by_id.get(pot_id)
    if pot is None:
        raise errors.not_found("pot")
    return pot


def _store(work: Work, player_id: str, pot: BudgetPot) -> None:
    pots = work.get_or_new(BudgetPots.key(player_id))
    pots.by_id[pot.id] = pot
    work.save(pots)


def _journal_id(work: Work, player_id: str) -> str:
    return f"pot/{player_id}/{ledger.purse(work, player_id).entries}"
