"""Holds the app to its replies: done means done once, and refused means not done."""

from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from chalicelib.local.cloud.database import Written
from simulation.books import Row, kind_of
from simulation.violation import Law, require

Json = Any


@dataclass(frozen=True)
class Effect:
    """What a write does to an account, in the player's own reckoning."""

    account: str
    # Any of these, since one request can pay for different reasons.
    reasons: tuple[str, ...]
    # Worked out from the reply. None if the reply does not say.
    amount: Callable[[Json], int] | None


@dataclass(frozen=True)
class Reply:
    status: int
    body: Json

    @property
    def ok(self) -> Json:
        """The body, if the request succeeded."""
        return self.body if self.status < 300 else None


@dataclass
class Action:
    """One thing that a player meant to do, however many requests it took."""

    label: str
    effect: Effect | None
    replies: list[Reply] = field(default_factory=list)
    receipts: int = 0
    rows: list[Row] = field(default_factory=list)

    def check(self, *, is_refused: bool) -> None:
        said = [reply.body for reply in self.replies if reply.status < 300]
        self._require(all(body == said[0] for body in said), f"had two answers, {said}")
        self._require(self.receipts <= 1, "was done twice")
        if said:
            self._require(self.receipts, "was acknowledged, and never stored")
        elif is_refused:
            self._require(not self.receipts, "was refused, and yet stored")
        if self.effect:
            self._check_effect(self.effect, said)

    def _check_effect(self, effect: Effect, said: list[Json]) -> None:
        moved: Counter[str] = Counter()
        for row in self.rows:
            for leg in row.legs:
                if leg.account == effect.account and leg.reason in effect.reasons:
                    moved[row.id] += leg.amount
        self._require(len(moved) <= self.receipts, f"moved {moved} in {self.receipts} commits")
        if said and effect.amount:
            due = effect.amount(said[0])
            self._require(moved.total() == due, f"should move {due}, and moved {moved}")

    def _require(self, holds: object, complaint: str) -> None:
        require(holds, Law.KEPT, f"{self.label} {complaint}")


# The action that the running request is for.
under_way: ContextVar[Action | None] = ContextVar("action", default=None)


def note_receipts(written: Written) -> None:
    if action := under_way.get():
        action.receipts += sum(kind_of(after) == "receipt" for _, after in written)


def note_row(row: Row) -> None:
    if action := under_way.get():
        action.rows.append(row)
