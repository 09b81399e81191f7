"""Mint that waits in an escrow or a fund must leave it, wholly, once and in time."""

import json
from collections import Counter

from chalicelib.core.clock import HOUR
from chalicelib.local.cloud.database import Written
from chalicelib.sports.rules.fixtures import Fixture
from simulation.books import Books, Row, kind_of
from simulation.violation import Law, require

# The accounts of a round, each followed by the round's number.
_OF_A_ROUND = ("escrow/stake/", "escrow/fee/", "fund/pool/", "fund/prizes/")
_OF_A_MATCH = ("escrow/bet/", "fund/bets/")
# Long enough to span a night with no timers.
_BETS_PAID_WITHIN = 26 * HOUR


class Escrows:
    def __init__(self, books: Books) -> None:
        self.resolved: set[str] = set()
        self.settled_rounds: set[int] = set()
        self._books = books
        self._holding: set[str] = set()
        self._prizes_due: dict[int, tuple[int, int]] = {}
        self._prizes_paid: dict[int, Counter[str]] = {}
        books.readers.append(self._read)

    def follow(self, written: Written) -> None:
        for _, after in written:
            if after and kind_of(after) == "settlement" and "settled_at" in after:
                number = int(after["pk"]["S"].removeprefix("round#"))
                payout = json.loads(after["payout"]["S"])
                self.settled_rounds.add(number)
                self._prizes_due[number] = payout["winner_count"], payout["share"]

    def check_round(self, number: int, now: float) -> None:
        require(number in self.settled_rounds, Law.RESOLVED_ONCE, f"round {number} never settled")
        winners, share = self._prizes_due[number]
        paid = self._prizes_paid.pop(number, Counter())
        is_fair = paid.total() == winners * share and all(
            amount == share for account, amount in paid.items() if account != "burned"
        )
        require(is_fair, Law.RESOLVED_ONCE, f"{winners} were due {share} each, and got {paid}")
        for account in sorted(self._holding):
            stranded = f"{self._books.journalled[account]} is stranded in {account}"
            require(not self._is_overdue(account, now), Law.RESOLVED_ONCE, stranded)

    def check_all_resolved(self) -> None:
        require(not self._holding, Law.RESOLVED_ONCE, f"mint is left in {sorted(self._holding)}")

    def _is_overdue(self, account: str, now: float) -> bool:
        subject = account.split("/")[2]
        if account.startswith(_OF_A_MATCH):
            return now > Fixture.parse(subject).pays_at + _BETS_PAID_WITHIN
        return int(subject.partition("-")[0]) in self.settled_rounds

    def _read(self, row: Row) -> None:
        for account in sorted({leg.account for leg in row.legs}):
            if not account.startswith(_OF_A_ROUND + _OF_A_MATCH):
                continue
            require(account not in self.resolved, Law.RESOLVED_ONCE, f"{row} reopens {account}")
            if self._books.journalled[account]:
                self._holding.add(account)
            else:
                self._holding.discard(account)
                if account.startswith("escrow/"):
                    self.resolved.add(account)
        for leg in row.legs:
            if leg.reason == "prize" and leg.amount > 0:
                number = int(row.id.split("/")[1])
                self._prizes_paid.setdefault(number, Counter())[leg.account] += leg.amount
