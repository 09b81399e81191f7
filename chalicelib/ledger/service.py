"""How features move mint. Each call stages writes that commit with the caller's own."""

from collections.abc import Sequence
from dataclasses import replace

from chalicelib.core.work import Work
from chalicelib.ledger import posting, rules
from chalicelib.ledger.accounts import (
    BURNED,
    CREATED,
    Account,
    Kind,
    Move,
    Reason,
    wallet,
)
from chalicelib.ledger.models import Balance, Journal, Purse
from chalicelib.ledger.rules import IncomeClock, IncomeRules

PASSIVE_INCOME = Reason("passive_income", received="Passive income")


def post(work: Work, journal_id: str, *moves: Move, closes: Sequence[Account] = ()) -> None:
    """Stage one journal row.

    `journal_id` names the cause (`duel/<id>/settle`), so the same cause cannot pay twice.
    The accounts in `closes` must be left exactly empty, and take nothing afterwards.
    """
    for move in moves:
        _require_sound(move)
    moving = [move for move in moves if move.amount]
    if not moving:
        return
    if work.is_staged(Journal.key(journal_id)):
        raise ValueError(f"{journal_id} is posted twice in one transaction")
    sides = [account for move in moving for account in (move.source, move.target)]
    holders = [str(side.owner) for side in sides if side.kind in (Kind.WALLET, Kind.ASIDE)]
    work.want(*map(Purse.of, holders))
    # Before what they hold changes, so that income is never backdated.
    for player_id in dict.fromkeys(holders):
        _accrue_income(work, player_id)
    posting.stage(work, journal_id, [_redirected(work, move) for move in moving], closes)


def reward(
    work: Work, journal_id: str, player_id: str, amount: int, reason: Reason, about: str = ""
) -> None:
    """Create mint in a player's wallet."""
    post(work, journal_id, Move(CREATED, wallet(player_id), amount, reason, about))


def purse(work: Work, player_id: str) -> Purse:
    return work.need(Purse.of(player_id), "player")


def balance(work: Work, account: Account) -> int:
    """A wallet's balance includes this unit of work's postings; any other's does not."""
    stored = work.get(Balance.key(account))
    return stored.amount if stored else 0


def open_wallet(work: Work, player_id: str) -> None:
    work.save(Purse.of(player_id).new(income=IncomeClock(counted_to=work.now)))


def close_wallet(work: Work, player_id: str, reason: Reason) -> None:
    """Burn what is in a wallet, and whatever is paid to it later."""
    _accrue_income(work, player_id)
    closing = purse(work, player_id)
    post(work, f"close/{player_id}", Move(wallet(player_id), BURNED, closing.amount, reason))
    closing.closed = True
    posting.save_purse(work, closing)


def seal(work: Work, account: Account) -> None:
    """Let nothing more into a fund, even one never written. What it holds can still be paid out."""
    work.update(Balance.key(account), [Balance.closed.set(True)])


def collect_income(work: Work, player_id: str) -> None:
    """Store passive income for a read, which does so only now and then."""
    held = purse(work, player_id)
    income_rules = IncomeRules.current()
    is_due = work.now - held.income.counted_to >= income_rules.collect_seconds
    if is_due and _earned(held, work.now)[0]:
        _accrue_income(work, player_id)


def set_income_level(work: Work, player_id: str, level: int) -> None:
    _accrue_income(work, player_id)
    held = purse(work, player_id)
    held.income = held.income.but(level=level)
    posting.save_purse(work, held)


def count_as_held(work: Work, player_id: str, amount: int) -> None:
    """Call after posting a gift: for a day it counts as held, so giving cannot farm income."""
    held = purse(work, player_id)
    held.income = rules.with_gift(held.income, amount, work.now)
    posting.save_purse(work, held)


def _earned(held: Purse, now: int) -> tuple[int, IncomeClock]:
    if held.closed:
        return 0, held.income
    return rules.accrue(held.income, held.amount + held.set_aside, now, IncomeRules.current())


def _accrue_income(work: Work, player_id: str) -> None:
    held = purse(work, player_id)
    earned, held.income = _earned(held, work.now)
    if earned:
        move = Move(CREATED, wallet(player_id), earned, PASSIVE_INCOME)
        posting.stage(work, f"income/{player_id}/{held.entries}", [move])


def _redirected(work: Work, move: Move) -> Move:
    if move.target.kind is Kind.WALLET and posting.purse_of(work, move.target).closed:
        return replace(move, target=BURNED)
    return move


def _require_sound(move: Move) -> None:
    if type(move.amount) is not int or move.amount < 0:
        raise ValueError(f"{move.amount!r} is not an amount")
    if move.source == move.target or move.source.currency != move.target.currency:
        raise ValueError(f"Nothing can move from {move.source.id} to {move.target.id}")
