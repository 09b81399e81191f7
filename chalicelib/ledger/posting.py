"""Turns moves into the writes of one journal row, its entries and its balances."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pynamodb.expressions.condition import Condition
from pynamodb.expressions.update import Action

from chalicelib.core import chance, push
from chalicelib.core.errors import Refusal
from chalicelib.core.items import SHARDS
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger.accounts import Account, Kind, Move, wallet, written
from chalicelib.ledger.models import (
    ENTRY_PREFIX,
    Balance,
    Entry,
    Journal,
    Leg,
    Line,
    Purse,
    partition,
)
from chalicelib.ledger.rules import IncomeRules


class WalletChange(Schema):
    mint: int
    version: int


@dataclass
class _Change:
    amount: int = 0
    entries: int = 0
    closes: bool = False


class _Changes(dict[Account, _Change]):
    """A transaction may write an item only once, so postings to one account are summed."""


def stage(
    work: Work, journal_id: str, moves: Sequence[Move], closes: Sequence[Account] = ()
) -> None:
    amounts: dict[Account, int] = defaultdict(int)
    lines: dict[Account, list[Line]] = defaultdict(list)
    legs = []
    for move in moves:
        for account, amount in ((move.source, -move.amount), (move.target, move.amount)):
            reason, currency = move.reason.code, account.currency
            legs.append(Leg(account=account.id, amount=amount, reason=reason, currency=currency))
            if account.kind is not Kind.OUTSIDE:
                amounts[account] += amount
            if account.kind is Kind.ASIDE:
                purse_of(work, account).set_aside += amount
                amounts[wallet(str(account.owner))] += 0
        for account, line in _lines(move):
            lines[account].append(line)

    entries = {}
    for account, amount in amounts.items():
        entry = _stage_entry(work, account, amount, journal_id, closes=account in closes)
        entry.lines = tuple(lines[account])
        entries[account.id] = entry.sk
    journal = Journal.key(journal_id).new(posted_at=work.now, legs=tuple(legs), entries=entries)
    work.save(journal, otherwise=_duplicate())


def purse_of(work: Work, account: Account) -> Purse:
    return work.need(Purse.of(str(account.owner)), "player")


def save_purse(work: Work, purse: Purse) -> None:
    """Also lists, for the daily job, the purses that may be earning passive income."""
    allowance = IncomeRules.current().allowance(purse.income.level)
    if not purse.closed and purse.amount + purse.set_aside < allowance:
        purse.rank_pk, purse.rank_sk = f"earning#{chance.scatter(purse.pk) % SHARDS}", purse.pk
    else:
        purse.rank_pk = purse.rank_sk = None
    work.save(purse)


def _stage_entry(
    work: Work, account: Account, amount: int, journal_id: str, *, closes: bool
) -> Entry:
    if account.kind is Kind.WALLET:
        purse = _change_wallet(work, account, amount)
        place, balance = f"{purse.entries:010d}", purse.amount
    else:
        _change_unread(work, account, amount, closes=closes)
        place, balance = f"{work.now:011d}#{journal_id}", None
    entry = Entry.at(partition(account.id), ENTRY_PREFIX + place).new(
        journal_id=journal_id, posted_at=work.now, amount=amount, balance=balance
    )
    # The journal row and the balance carry the conditions that make an entry unique.
    work.overwrite(entry)
    return entry


def _change_wallet(work: Work, account: Account, amount: int) -> Purse:
    """The commit is conditional on the purse being as it was read, so this check holds."""
    purse = purse_of(work, account)
    if purse.amount + amount < 0:
        message = f"That costs {written(-amount)}, and you have {written(purse.amount)}."
        raise Refusal("not_enough_mint", message)
    purse.amount += amount
    purse.entries += 1
    save_purse(work, purse)
    change = WalletChange(mint=purse.amount, version=purse.entries)
    push.send(work, str(account.owner), "wallet", change)
    return purse


def _change_unread(work: Work, account: Account, amount: int, *, closes: bool) -> None:
    change = work.part(_Changes).setdefault(account, _Change())
    change.amount += amount
    change.entries += 1
    change.closes |= closes
    actions: list[Action] = [Balance.amount.add(change.amount), Balance.entries.add(change.entries)]
    if change.closes:
        actions.append(Balance.closed.set(True))
    short = Refusal(
        f"not_enough_{account.currency}", f"That is more {account.currency} than is left."
    )
    otherwise = short if change.amount < 0 else None
    work.update(Balance.key(account), actions, _condition(change), otherwise)


def _condition(change: _Change) -> Condition:
    if change.amount >= 0:
        return Balance.closed.does_not_exist()
    if change.closes:
        return Balance.amount == -change.amount
    return Balance.amount >= -change.amount


def _lines(move: Move) -> Iterator[tuple[Account, Line]]:
    """What the owner on each side of a move reads about it."""
    sides = (
        (move.source, move.target, -move.amount, move.reason.paid),
        (move.target, move.source, move.amount, move.reason.received),
    )
    for account, across, amount, text in sides:
        aside = account.kind is Kind.ASIDE
        if account.owner is None or (aside and across.owner == account.owner):
            continue
        line = Line(
            reason=move.reason.code,
            text=text.replace("{about}", move.about),
            amount=amount,
            aside=aside,
            other=(move.other or across.owner) if "{other}" in text else None,
        )
        yield (wallet(account.owner) if aside else account), line


def _duplicate() -> Refusal:
    return Refusal("duplicate", "That has already been done.")
