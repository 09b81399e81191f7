from collections import Counter
from typing import Any, Self

from pynamodb.attributes import UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema
from chalicelib.ledger.audit import Findings


class Tally(Schema):
    """One day in the books."""

    # Keyed by reason.
    minted: Counter[str] = Counter()
    burned: Counter[str] = Counter()
    # Keyed by the names in `figures.COUNTED`.
    counts: Counter[str] = Counter()

    def plus(self, other: Self) -> Self:
        return self.but(
            minted=self.minted + other.minted,
            burned=self.burned + other.burned,
            counts=self.counts + other.counts,
        )


class DayTally(Item, discriminator="day_tally"):
    tally = Packed(Tally, default=Tally)

    @classmethod
    def key(cls, day: int) -> Key["DayTally"]:
        return cls.at("day-tallies", f"{day:06d}")


class AuditOutcome(Findings):
    finished_at: int
    players: int


class AuditProgress(Schema):
    id: str
    started_at: int
    moved_at: int
    after: dict[str, Any] | None = None
    findings: Findings = Findings()
    players: int = 0
    tallies: dict[int, Tally] = {}
    # The wallet and day counted last, whose entries may run on into the next page.
    last_active: tuple[str, int] | None = None


class AuditState(Item, discriminator="audit_state"):
    running = Packed[AuditProgress | None](AuditProgress | None, null=True)
    latest = Packed[AuditOutcome | None](AuditOutcome | None, null=True)
    # Journal rows never change, so the tallies of earlier days are final.
    open_from_day = Whole(default=0)

    @classmethod
    def key(cls) -> Key["AuditState"]:
        return cls.at("audit")


class Meeting(Schema):
    at: int
    winner: str
    # The ghost declined, or never answered.
    forfeited: bool


class DuelPair(Item, discriminator="duel_pair"):
    """Two players' recent duels with each other."""

    FLAGGED = "flagged-pairs"

    first = UnicodeAttribute()
    second = UnicodeAttribute()
    meetings = Packed(tuple[Meeting, ...], default=tuple)

    @classmethod
    def key(cls, one: str, other: str) -> Key["DuelPair"]:
        return cls.at(f"duel-pair#{min(one, other)}#{max(one, other)}")
