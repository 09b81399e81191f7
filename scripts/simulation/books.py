"""A second set of books, kept from the table's writes. It shares no code with the ledger."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from chalicelib.local.cloud.database import Written
from chalicelib.local.cloud.disk import RawItem
from simulation.violation import Law, require

_OUTSIDE = ("created", "burned", "credits-created", "credits-burned")


@dataclass(frozen=True, slots=True)
class Leg:
    account: str
    amount: int
    reason: str


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    posted_at: int
    legs: tuple[Leg, ...]


class Books:
    def __init__(self) -> None:
        # What the journal says that each account holds, and what its stored balance says.
        self.journalled: Counter[str] = Counter()
        self.stored: Counter[str] = Counter()
        self.rows_by_reason: Counter[str] = Counter()
        self.rows = 0
        self.readers: list[Callable[[Row], None]] = []

    @property
    def minted(self) -> int:
        return -self.journalled["created"]

    @property
    def burned(self) -> int:
        return self.journalled["burned"]

    @property
    def held(self) -> int:
        return sum(held for name, held in self.stored.items() if not name.startswith("credits/"))

    def follow(self, written: Written) -> None:
        """The books must be right after every single write, and not only in the end."""
        touched: set[str] = set()
        for before, after in written:
            if kind_of(before) == "journal":
                require(before == after, Law.KEPT, f"a journal row was changed: {before}")
            elif after and kind_of(after) == "journal":
                touched |= self._post(_row(after))
            elif (item := after or before) and kind_of(item) in ("balance", "purse"):
                account = item["pk"]["S"].removeprefix("account#")
                self.stored[account] = int((after or {}).get("amount", {"N": 0})["N"])
                touched.add(account)
        for account in sorted(touched.difference(_OUTSIDE)):
            held, due = self.stored[account], self.journalled[account]
            require(held >= 0, Law.NOT_NEGATIVE, f"{account} holds {held}")
            require(held == due, Law.BALANCED, f"{account} holds {held}; the journal says {due}")

    def check_totals(self) -> None:
        detail = f"{self.minted} - {self.burned} is not {self.held}"
        require(self.minted - self.burned == self.held, Law.BALANCED, detail)

    def _post(self, row: Row) -> set[str]:
        require(sum(leg.amount for leg in row.legs) == 0, Law.BALANCED, f"{row} does not sum to 0")
        self.rows += 1
        self.rows_by_reason.update({leg.reason for leg in row.legs})
        for leg in row.legs:
            self.journalled[leg.account] += leg.amount
        for read in self.readers:
            read(row)
        return {leg.account for leg in row.legs}


def kind_of(item: RawItem | None) -> str | None:
    return str(item["kind"]["S"]) if item else None


def _row(item: RawItem) -> Row:
    legs = json.loads(item["legs"]["S"])
    return Row(
        id=item["pk"]["S"].removeprefix("journal#"),
        posted_at=int(item["posted_at"]["N"]),
        legs=tuple(Leg(leg["account"], leg["amount"], leg["reason"]) for leg in legs),
    )
