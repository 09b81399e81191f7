"""The daily figures, as data for charts and as sheets, and the audit that makes them."""

from datetime import date
from typing import Annotated

from pydantic import Field

from chalicelib.core import clock
from chalicelib.core.calls import Document
from chalicelib.core.errors import Refusal
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.sheets import hundredths, sheet
from chalicelib.core.work import Work
from chalicelib.moderation.operators import SignedInOperator, log_action
from chalicelib.ops import daily_audit
from chalicelib.ops.figures import COUNTED
from chalicelib.ops.models import AuditOutcome, AuditState, DayTally


class FiguresPeriod(Schema):
    days: Annotated[int, Field(ge=1, le=366)] = 30


class DayFigures(Schema):
    date: date
    newcomers: int
    active: int
    ghosts: int
    duels: int
    minted: dict[str, int]
    burned: dict[str, int]


class TownFigures(Schema):
    audit: AuditOutcome | None
    is_auditing: bool
    days: list[DayFigures]


@route("GET", "/api/ops/figures")
def read_figures(work: Work, operator: SignedInOperator, query: FiguresPeriod) -> TownFigures:
    """Players, games and mint by day, as of the latest audit."""
    state = work.get_or_new(AuditState.key())
    days = _days(work, query)
    return TownFigures(audit=state.latest, is_auditing=state.running is not None, days=days)


@route("GET", "/api/ops/figures/days.csv")
def export_days(work: Work, operator: SignedInOperator, query: FiguresPeriod) -> Document:
    """Players and games, a row a day."""
    rows = [
        [str(day.date), *(getattr(day, name) for name in COUNTED)] for day in _days(work, query)
    ]
    return sheet("newtown-days.csv", ["date", *COUNTED], rows)


@route("GET", "/api/ops/figures/mint.csv")
def export_mint(work: Work, operator: SignedInOperator, query: FiguresPeriod) -> Document:
    """Mint created and burned, a row for each day and reason."""
    rows = [
        (str(day.date), why, hundredths(day.minted.get(why, 0)), hundredths(day.burned.get(why, 0)))
        for day in _days(work, query)
        for why in sorted(day.minted.keys() | day.burned.keys())
    ]
    return sheet("newtown-mint.csv", ["date", "reason", "created", "burned"], rows)


@route("POST", "/api/ops/audits", status=202)
def start_audit(work: Work, operator: SignedInOperator, body: Empty) -> Empty:
    """Check the books and bring the figures up to date now."""
    if not daily_audit.start(work):
        raise Refusal("already_auditing", "An audit is already running.")
    log_action(work, operator, "started an audit")
    return Empty()


def _days(work: Work, period: FiguresPeriod) -> list[DayFigures]:
    days = range(work.day - period.days + 1, work.day + 1)
    work.want(*map(DayTally.key, days))
    tallies = {day: work.get_or_new(DayTally.key(day)).tally for day in days}
    return [
        DayFigures(
            date=clock.date_at(day * clock.DAY),
            minted=tally.minted,
            burned=tally.burned,
            **{name: tally.counts[name] for name in COUNTED},
        )
        for day, tally in tallies.items()
    ]
