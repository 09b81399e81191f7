"""The report queue."""

from typing import Literal

from chalicelib.accounts import service as accounts
from chalicelib.core import clock, errors, table
from chalicelib.core.errors import Refusal
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.moderation.models import Evidence, PlayerReport
from chalicelib.moderation.operators import SignedInOperator, log_action
from chalicelib.moderation.reports import KINDS
from chalicelib.ops.forms import NamedPlayer

_MOST_LISTED = 50
_KEPT_SECONDS = 90 * clock.DAY


class QueuedReport(Schema):
    id: str
    label: str
    reason: str
    note: str
    evidence: Evidence
    author: NamedPlayer | None
    # None for a guest.
    reporter: NamedPlayer | None
    filed_at: int
    is_removable: bool
    outcome: str | None


class ReportQueue(Schema):
    reports: list[QueuedReport]


class ReportFilter(Schema):
    state: Literal["open", "closed"] = "open"


class ReportVerdict(Schema):
    outcome: Literal["dismissed", "handled", "removed"]


@route("GET", "/api/ops/reports")
def list_reports(work: Work, operator: SignedInOperator, query: ReportFilter) -> ReportQueue:
    """The 50 oldest open reports, or the 50 closed last."""
    is_closed = query.state == "closed"
    queue = PlayerReport.CLOSED if is_closed else PlayerReport.OPEN
    listed = table.ranked(PlayerReport, queue, limit=_MOST_LISTED, highest_first=is_closed)
    # The index lags, and a report that was just closed must not come back.
    current = work.get_all(report.address for report in listed)
    reports = [report for report in current if report.rank_pk == queue]
    people = [who for each in reports for who in (each.reporter, each.evidence.author) if who]
    names = accounts.names_of(work, people)
    return ReportQueue(reports=[_describe(report, names) for report in reports])


@route("POST", "/api/ops/reports/{id}/verdict")
def close_report(work: Work, operator: SignedInOperator, id: Id, body: ReportVerdict) -> Empty:
    """Close a report. `removed` also takes the reported thing down."""
    report = work.need(PlayerReport.key(id), "report")
    if report.outcome:
        raise Refusal("already_closed", "That report has already been closed.")
    if body.outcome == "removed":
        remove = KINDS[report.about].remove
        if remove is None:
            raise errors.invalid("not_removable", "That kind of thing cannot be taken down.")
        remove(work, report.thing_id)
    report.outcome = body.outcome
    report.rank_pk, report.rank_sk = PlayerReport.CLOSED, f"{work.now:011d}"
    report.expires_at = work.now + _KEPT_SECONDS
    work.save(report)
    author = report.evidence.author
    subject = f"player/{author}" if author else f"report/{id}"
    detail = f"{KINDS[report.about].label}, reported for {report.reason}"
    log_action(work, operator, f"closed a report as {body.outcome}", subject, detail)
    return Empty()


def _describe(report: PlayerReport, names: dict[str, str]) -> QueuedReport:
    kind, author = KINDS[report.about], report.evidence.author
    reporter = NamedPlayer(id=report.reporter, name=names[report.reporter])
    return QueuedReport(
        id=report.id,
        label=kind.label,
        reason=report.reason,
        note=report.note,
        evidence=report.evidence,
        author=NamedPlayer(id=author, name=names[author]) if author else None,
        reporter=None if report.reporter == PlayerReport.GUEST else reporter,
        filed_at=report.filed_at,
        is_removable=kind.remove is not None,
        outcome=report.outcome,
    )
