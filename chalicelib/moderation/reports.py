"""One queue for everything that players report, and the check that keeps a muted one quiet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from chalicelib.accounts.models import Player
from chalicelib.core import clock, errors
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.moderation.models import Evidence, PlayerReport

__all__ = [
    "KINDS",
    "Evidence",
    "NewReport",
    "file",
    "file_for_guest",
    "reportable",
    "require_unmuted",
]

# Takes the reporter and the thing's id, and refuses a thing that they cannot see.
Snapshot = Callable[[Work, Player, str], Evidence]
# Takes the thing's id. The thing may be gone already.
Remover = Callable[[Work, str], None]


@dataclass(frozen=True)
class Reportable:
    label: str
    snapshot: Snapshot
    remove: Remover | None


class NewReport(Schema):
    kind: Id
    id: Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[ -~]+$")]
    reason: Literal["abuse", "hate", "sexual", "spam", "cheating", "other"]
    note: Annotated[str, Field(max_length=500)] = ""


KINDS: dict[str, Reportable] = {}


def reportable(
    kind: str, label: str, *, remove: Remover | None = None
) -> Callable[[Snapshot], Snapshot]:
    """Let players report a kind of thing. With `remove`, an operator can take it down."""

    def add(snapshot: Snapshot) -> Snapshot:
        if kind in KINDS:
            raise ValueError(f"Two reportable things are called {kind}")
        KINDS[kind] = Reportable(label, snapshot, remove)
        return snapshot

    return add


def file(work: Work, reporter: Player, form: NewReport) -> None:
    if form.kind not in KINDS:
        raise errors.invalid("not_reportable", "That kind of thing cannot be reported.")
    # The evidence is the server's own copy, so a reporter cannot put words in a mouth.
    evidence = KINDS[form.kind].snapshot(work, reporter, form.id)
    if evidence.author == reporter.id:
        raise errors.invalid("own_report", "You cannot report yourself.")
    report = work.get_or_new(PlayerReport.by(reporter.id, form.kind, form.id))
    if report.rank_pk == PlayerReport.OPEN:
        raise Refusal("already_reported", "You have reported that. An operator will look at it.")
    _queue(work, report, reporter.id, form, evidence)


def file_for_guest(work: Work, form: NewReport, evidence: Evidence) -> None:
    """All guests share one report of a thing, so that no crowd of them can flood the queue."""
    report = work.get_or_new(PlayerReport.by(PlayerReport.GUEST, form.kind, form.id))
    if report.rank_pk != PlayerReport.OPEN:
        _queue(work, report, PlayerReport.GUEST, form, evidence)


def _queue(
    work: Work, report: PlayerReport, reporter: str, form: NewReport, evidence: Evidence
) -> None:
    report.about, report.thing_id, report.evidence = form.kind, form.id, evidence
    report.reporter, report.reason, report.note = reporter, form.reason, form.note.strip()
    report.filed_at = work.now
    report.outcome = report.expires_at = None
    report.rank_pk, report.rank_sk = PlayerReport.OPEN, f"{work.now:011d}"
    work.save(report)


def require_unmuted(player: Player) -> None:
    """Call before storing anything that a player wrote or said for others."""
    seconds = player.muted_until - clock.now()
    if seconds > 0:
        hours = -(-seconds // clock.HOUR)
        wait = "an hour or less" if hours == 1 else f"{hours:,} more hours"
        raise Refusal("muted", f"An operator has muted you for {wait}.", 403)
