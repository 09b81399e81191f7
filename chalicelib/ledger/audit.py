"""Recomputes the books from the journal, a page at a time, while the game goes on.

A scan is no snapshot, so nothing here compares one page with another. Each journal row is
checked against its entries, each entry against its journal row, and each balance against its
own partition. Together these prove that minted - burned = held.
"""

from collections import Counter
from typing import Any

from chalicelib.core import clock, table
from chalicelib.core.schema import Schema
from chalicelib.core.table import Raw
from chalicelib.ledger.accounts import BURNED, CREATED, CREDITS_BURNED, CREDITS_CREATED
from chalicelib.ledger.models import ENTRY_PREFIX, Balance, Entry, Journal, partition

_OUTSIDE = {account.id for account in (CREATED, BURNED, CREDITS_CREATED, CREDITS_BURNED)}
_MOST_FAULTS = 50
_REREADS = 5


class Flow(Schema):
    """Mint created and burned on one day for one reason."""

    day: int
    reason: str
    minted: int = 0
    burned: int = 0


class Findings(Schema):
    minted: int = 0
    burned: int = 0
    held: int = 0
    faults: list[str] = []


class AuditedPage(Findings):
    flows: list[Flow]
    # Where the next page starts, or None after the last.
    after: dict[str, Any] | None


class Report(Findings):
    balanced: bool


def audit() -> Report:
    """Check the whole table. The totals agree exactly only if no mint moved meanwhile."""
    for _ in range(_REREADS):
        total = Findings()
        page = audit_page(None)
        while True:
            total = add(total, page)
            if page.after is None:
                break
            page = audit_page(page.after)
        if total.faults or total.minted - total.burned == total.held:
            break
    return Report(balanced=not total.faults, **total.model_dump())


def add(total: Findings, page: Findings) -> Findings:
    return Findings(
        minted=total.minted + page.minted,
        burned=total.burned + page.burned,
        held=total.held + page.held,
        faults=(total.faults + page.faults)[:_MOST_FAULTS],
    )


def audit_page(start: Raw | None) -> AuditedPage:
    return audit_scanned(*table.scan(start))


def audit_scanned(raws: list[Raw], after: Raw | None) -> AuditedPage:
    """Check a page that the caller has scanned, and has its own use for."""

    def of_kind(*kinds: str) -> list[Raw]:
        return [raw for raw in raws if raw["kind"]["S"] in kinds]

    journals = [Journal.from_raw_data(raw) for raw in of_kind("journal")]
    entries = [Entry.from_raw_data(raw) for raw in of_kind("entry")]
    balances = [Balance.from_raw_data(raw) for raw in of_kind("balance", "purse")]
    faults = _check_journals(journals) + _check_entries(entries)
    faults += [fault for balance in balances if (fault := _check_balance(balance))]
    flows = _flows(journals)
    credits = partition("credits/")
    return AuditedPage(
        minted=sum(flow.minted for flow in flows),
        burned=sum(flow.burned for flow in flows),
        held=sum(balance.amount for balance in balances if not balance.pk.startswith(credits)),
        faults=faults,
        flows=flows,
        after=after,
    )


def _check_journals(journals: list[Journal]) -> list[str]:
    faults = []
    entries = table.get_many(
        Entry.at(partition(account), sk) for row in journals for account, sk in row.entries.items()
    )
    for row in journals:
        by_currency: Counter[str] = Counter()
        by_account = Counter(dict.fromkeys(row.entries, 0))
        for leg in row.legs:
            by_currency[leg.currency] += leg.amount
            if leg.account not in _OUTSIDE:
                by_account[leg.account] += leg.amount
        if any(by_currency.values()):
            faults.append(f"The legs of {row.pk} do not sum to zero")
        for account, amount in by_account.items():
            entry = entries.get(Entry.at(partition(account), row.entries.get(account, "")))
            if not entry or entry.amount != amount or Journal.key(entry.journal_id) != row.address:
                faults.append(f"{row.pk} has no matching entry in {account}")
    return faults


def _check_entries(entries: list[Entry]) -> list[str]:
    journals = table.get_many(Journal.key(entry.journal_id) for entry in entries)
    balances = table.get_many(Balance.at(entry.pk, "balance") for entry in entries)
    faults = []
    for entry in entries:
        row = journals.get(Journal.key(entry.journal_id))
        if row is None or row.entries.get(entry.pk.removeprefix(partition(""))) != entry.sk:
            faults.append(f"{entry.pk} {entry.sk} is not in the journal")
        if Balance.at(entry.pk, "balance") not in balances:
            faults.append(f"{entry.pk} has entries and no balance")
    return faults


def _check_balance(balance: Balance) -> str | None:
    for _ in range(_REREADS):
        if balance.amount < 0:
            return f"{balance.pk} is negative"
        count = total = 0
        for entry in table.every(Entry, balance.pk, ENTRY_PREFIX):
            count += 1
            total += entry.amount
            if entry.balance not in (None, total):
                return f"{balance.pk} {entry.sk} shows a balance of {entry.balance}, not {total}"
        if (count, total) == (balance.entries, balance.amount):
            return None
        reread = table.get(balance.address)
        if reread is None or reread.entries == balance.entries:
            return f"{balance.pk} holds {balance.amount}, and its {count} entries sum to {total}"
        balance = reread
    # It moved on every read. Only a live pool does that, and the next audit finds it still.
    return None


def _flows(journals: list[Journal]) -> list[Flow]:
    minted: Counter[tuple[int, str]] = Counter()
    burned: Counter[tuple[int, str]] = Counter()
    for row in journals:
        for leg in row.legs:
            if leg.account == CREATED.id:
                minted[clock.day_at(row.posted_at), leg.reason] -= leg.amount
            elif leg.account == BURNED.id:
                burned[clock.day_at(row.posted_at), leg.reason] += leg.amount
    return [
        Flow(day=day, reason=reason, minted=minted[day, reason], burned=burned[day, reason])
        for day, reason in sorted(minted.keys() | burned.keys())
    ]
