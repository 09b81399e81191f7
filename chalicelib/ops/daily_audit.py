"""The daily audit: one task for each page of the table, with its place kept in the same commit."""

from chalicelib.core import chance, clock, table, tasks
from chalicelib.core.telemetry import logger, measure
from chalicelib.core.work import Work
from chalicelib.ledger import audit
from chalicelib.ops import figures
from chalicelib.ops.models import AuditOutcome, AuditProgress, AuditState, DayTally

PAGE_ITEMS = 500
_STUCK_SECONDS = clock.HOUR


class AuditNextPage(tasks.Task):
    run: str


def start(work: Work) -> bool:
    """Begin a run, unless one is making progress."""
    state = work.get_or_new(AuditState.key())
    if state.running and work.now - state.running.moved_at < _STUCK_SECONDS:
        return False
    run = AuditProgress(id=chance.new_id(), started_at=work.now, moved_at=work.now)
    state.running = run
    work.save(state)
    tasks.later(work, AuditNextPage(run=run.id))
    return True


@tasks.handler
def audit_next_page(work: Work, task: AuditNextPage) -> None:
    state = work.need(AuditState.key(), "audit")
    run = state.running
    if run is None or run.id != task.run:
        return
    raws, after = table.scan(run.after, PAGE_ITEMS)
    page = audit.audit_scanned(raws, after)
    run = figures.add_page(run, raws, page.flows, state.open_from_day)
    run = run.but(after=after, moved_at=work.now, findings=audit.add(run.findings, page))
    work.save(state)
    if after:
        state.running = run
        tasks.later(work, task)
    else:
        _finish(work, state, run)


def _finish(work: Work, state: AuditState, run: AuditProgress) -> None:
    for day, tally in run.tallies.items():
        work.overwrite(DayTally.key(day).new(tally=tally))
    # A transfer dated just before the start may have committed behind the scan.
    state.open_from_day = clock.day_at(run.started_at - clock.MINUTE)
    if len(run.tallies) == figures.MOST_DAYS:
        state.open_from_day = min(state.open_from_day, max(run.tallies) + 1)
    state.running = None
    state.latest = AuditOutcome(finished_at=work.now, players=run.players, **dict(run.findings))
    work.after_commit(lambda: _raise_alarm(run.findings.faults))


def _raise_alarm(faults: list[str]) -> None:
    measure("BooksOff", 1 if faults else 0)
    if faults:
        logger.error("The books are off", faults=faults)
