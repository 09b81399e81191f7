"""Why each amount moved, newest first."""

from chalicelib.accounts import service as accounts
from chalicelib.core import table
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger.accounts import wallet
from chalicelib.ledger.models import ENTRY_PREFIX, Entry, Line, partition

PAGE_ENTRIES = 30


class HistoryLine(Schema):
    reason: str
    text: str
    amount: int
    aside: bool


class HistoryEntry(Schema):
    id: str
    at: int
    amount: int
    balance: int
    lines: list[HistoryLine]


class History(Schema):
    entries: list[HistoryEntry]
    before: str | None


def history(work: Work, player_id: str, before: str | None = None) -> History:
    account = partition(wallet(player_id).id)
    page = table.page(
        Entry, account, ENTRY_PREFIX, after=before, limit=PAGE_ENTRIES, backwards=True
    )
    others = [line.other for entry in page.items for line in entry.lines if line.other]
    names = accounts.names_of(work, others)

    def worded(line: Line) -> HistoryLine:
        text = line.text.replace("{other}", names[line.other]) if line.other else line.text
        return HistoryLine(reason=line.reason, text=text, amount=line.amount, aside=line.aside)

    entries = [
        HistoryEntry(
            id=entry.sk.removeprefix(ENTRY_PREFIX),
            at=entry.posted_at,
            amount=entry.amount,
            balance=entry.balance,
            lines=[worded(line) for line in entry.lines],
        )
        for entry in page.items
    ]
    return History(entries=entries, before=page.after)
