"""Watches every write to the table, and raises a `Violation` at the first that breaks a law."""

import hashlib

from chalicelib.ledger import audit
from chalicelib.local.cloud.database import Database
from simulation import promises
from simulation.books import Books, Row
from simulation.caps import Caps
from simulation.escrows import Escrows
from simulation.violation import Law, require

_AUDITED_AT_ONCE = 500


class Referee:
    def __init__(self, database: Database) -> None:
        self.books = Books()
        self.escrows = Escrows(self.books)
        self.caps = Caps()
        # Of the whole journal in order, to show that a seed repeats its run.
        self.digest = hashlib.sha256()
        self._database = database
        self.books.readers += [self.caps.read, promises.note_row, self._digest]
        database.followers += [
            self.caps.follow,
            self.books.follow,
            self.escrows.follow,
            promises.note_receipts,
        ]

    def is_settled(self, number: int) -> bool:
        return number in self.escrows.settled_rounds

    def check_round(self, number: int, now: float) -> None:
        self.books.check_totals()
        self.escrows.check_round(number, now)

    def check_the_end(self) -> None:
        """Nothing is left waiting, and the game's own audit of the table agrees with our books."""
        self.books.check_totals()
        self.escrows.check_all_resolved()
        items, found = self._database.items(), audit.Findings()
        for start in range(0, len(items), _AUDITED_AT_ONCE):
            page = audit.audit_scanned(items[start : start + _AUDITED_AT_ONCE], None)
            found = audit.add(found, page)
        books = self.books
        ours = audit.Findings(minted=books.minted, burned=books.burned, held=books.held)
        require(found == ours, Law.BALANCED, f"the audit found {found}, and we have {ours}")

    def _digest(self, row: Row) -> None:
        self.digest.update(repr(row).encode())
