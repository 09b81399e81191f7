"""The operator's view of Spare Change."""

from chalicelib.core import clock, table
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.moderation.operators import SignedInOperator, log_action
from chalicelib.streetlife import names, rules, tallies, traces
from chalicelib.streetlife.models import StreetFeedback, StreetName, StreetNote
from chalicelib.streetlife.routes.play import FeedbackForm
from chalicelib.streetlife.routes.public import StreetPlayers, listed
from chalicelib.streetlife.traces import ShownNote

_CHART_DAYS = 30
_PAGE_ROWS = 30


class StreetDay(Schema):
    date: str
    players: int
    started: int
    finished: int


class LifeLengths(Schema):
    from_days: int
    lives: int


class StreetOverview(Schema):
    days: list[StreetDay]
    lengths: list[LifeLengths]


class ReceivedFeedback(FeedbackForm):
    id: str
    sent_at: int
    done: bool


class FeedbackPage(Schema):
    feedback: list[ReceivedFeedback]
    before: str | None


class StreetNotePage(Schema):
    notes: list[ShownNote]
    before: str | None


class Older(Schema):
    before: Cursor | None = None


class StreetNameFilter(Older):
    hidden: bool = False


class FeedbackState(Schema):
    done: bool


class Hiding(Schema):
    hidden: bool


@route("GET", "/api/ops/street")
def read_overview(work: Work, operator: SignedInOperator) -> StreetOverview:
    """Thirty days of players, and how long lives last."""
    today = rules.day_at(work.now)
    days = range(today - _CHART_DAYS + 1, today + 1)
    ever, *by_day = tallies.read(work, tallies.ALL_TIME, *days)
    return StreetOverview(
        days=[
            StreetDay(
                date=clock.date_at(day * clock.DAY).isoformat(),
                players=counts["players"],
                started=counts["started"],
                finished=counts["finished"],
            )
            for day, counts in zip(days, by_day, strict=True)
        ],
        lengths=[
            LifeLengths(from_days=band, lives=ever[f"length/{band}"])
            for band in tallies.LENGTH_BANDS
        ],
    )


@route("GET", "/api/ops/street/names")
def read_names(operator: SignedInOperator, query: StreetNameFilter) -> StreetPlayers:
    """The names on the boards, or the hidden ones, best first."""
    return listed(names.HIDDEN if query.hidden else names.PLAYERS, query.before)


@route("GET", "/api/ops/street/feedback")
def read_feedback(operator: SignedInOperator, query: Older) -> FeedbackPage:
    """Bug reports and ideas, newest first."""
    partition = StreetFeedback.key("").pk
    page = table.page(
        StreetFeedback, partition, after=query.before, limit=_PAGE_ROWS, backwards=True
    )
    feedback = [
        ReceivedFeedback(
            id=row.sk,
            sent_at=row.sent_at,
            done=row.done,
            **dict(FeedbackForm.model_validate_json(row.body)),
        )
        for row in page.items
    ]
    return FeedbackPage(feedback=feedback, before=page.after)


@route("PUT", "/api/ops/street/feedback/{id}")
def mark_feedback(work: Work, operator: SignedInOperator, id: Id, body: FeedbackState) -> Empty:
    """Mark a message as done, or open it again."""
    feedback = work.need(StreetFeedback.key(id), "message")
    feedback.done = body.done
    work.save(feedback)
    log_action(
        work, operator, "closed feedback" if body.done else "reopened feedback", f"feedback/{id}"
    )
    return Empty()


@route("GET", "/api/ops/street/notes")
def read_notes(work: Work, operator: SignedInOperator, query: Older) -> StreetNotePage:
    """Street notes, hidden ones too, newest first."""
    partition = StreetNote.key("").pk
    page = table.page(StreetNote, partition, after=query.before, limit=_PAGE_ROWS, backwards=True)
    return StreetNotePage(notes=traces.shown_notes(work, page.items), before=page.after)


@route("PUT", "/api/ops/street/notes/{id}")
def hide_note(work: Work, operator: SignedInOperator, id: Id, body: Hiding) -> Empty:
    """Hide a note, or restore it."""
    traces.set_hidden(work, work.need(StreetNote.key(id), "note"), hidden=body.hidden)
    log_action(work, operator, "hid a note" if body.hidden else "restored a note", f"note/{id}")
    return Empty()


@route("PUT", "/api/ops/street/names/{who}")
def hide_name(work: Work, operator: SignedInOperator, who: Id, body: Hiding) -> Empty:
    """Hide a name everywhere, or restore it. Its lives stay on the boards, unnamed."""
    record = work.need(StreetName.key(who), "name")
    record.hidden = body.hidden
    names.save(work, record)
    log_action(work, operator, "hid a name" if body.hidden else "restored a name", f"name/{who}")
    return Empty()
