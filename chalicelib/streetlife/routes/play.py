"""What a player sends. None of it needs an account."""

from typing import Annotated, Literal

from pydantic import Field

from chalicelib.accounts.forms import Name
from chalicelib.accounts.models import digest
from chalicelib.accounts.sessions import MaybeSignedIn
from chalicelib.core import chance, clock
from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.moderation.reports import NewReport
from chalicelib.streetlife import content, lives, traces
from chalicelib.streetlife.lives import BegunLife, LifeStory
from chalicelib.streetlife.models import EndingsAlbum, StreetFeedback
from chalicelib.streetlife.rules import MOST_MOVES
from chalicelib.streetlife.traces import ShownNote

_STARTS = Limit("street_start", 120, clock.HOUR)
_FINISHES = Limit("street_finish", 60, clock.HOUR)
_NOTES = Limit("street_note", 10, clock.HOUR)
_REPORTS = Limit("street_report", 10, clock.HOUR)
_CANDLES = Limit("street_candle", 60, clock.HOUR)
_ALBUMS = Limit("street_album", 60, clock.HOUR)
_FEEDBACK = Limit("street_feedback", 6, clock.HOUR)
_LOG_BYTES = 1_000_000
_FEEDBACK_SECONDS = 180 * clock.DAY
_CODE_LENGTH = 12

Short = Annotated[str, Field(max_length=200)]


class FromDevice(Schema):
    # A random id that the browser keeps.
    device: Id


class NewLife(FromDevice):
    name: Name | None = None
    daily: bool = False


class LifeLog(Schema):
    moves: Annotated[
        list[Annotated[str, Field(max_length=60)]], Field(max_length=MOST_MOVES, fail_fast=True)
    ]


class NewStreetNote(Schema):
    city: Id
    text: Annotated[str, Field(max_length=400)]
    name: Name | None = None


class StreetNoteReport(Schema):
    reason: Literal["abuse", "hate", "sexual", "spam", "other"]


class Candles(Schema):
    candles: int


class AlbumUpdate(Schema):
    code: Short | None = None
    endings: Annotated[list[Id], Field(max_length=200)]


class Album(Schema):
    code: str
    endings: list[str]


class FeedbackForm(Schema):
    kind: Literal["bug", "idea"]
    text: Annotated[str, Field(min_length=5, max_length=1000)]
    contact: Short | None = None
    page: Short
    language: Literal["th", "en"]
    user_agent: Annotated[str, Field(max_length=500)] = ""
    city: Id | None = None
    day: Annotated[int, Field(ge=1, le=5000)] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**32)] | None = None


@route("POST", "/api/street/lives", limit=_STARTS)
def begin_life(work: Work, player: MaybeSignedIn, body: NewLife) -> BegunLife:
    """Get the seed of a ranked life. A daily attempt counts from now."""
    return lives.begin(work, player, body.name, body.device, daily=body.daily)


@route("POST", "/api/street/lives/{id}/finish", limit=_FINISHES, body_bytes=_LOG_BYTES)
def finish_life(work: Work, call: Call, id: Id, body: LifeLog) -> LifeStory:
    """Send a life's moves. Until then its id is known only to whoever began it."""
    return lives.finish(work, call, id, body.moves)


@route("POST", "/api/street/lives/{id}/candles", limit=_CANDLES)
def light_candle(work: Work, id: Id, body: FromDevice) -> Candles:
    """Light one candle at a grave."""
    return Candles(candles=traces.light_candle(work, id, body.device))


@route("POST", "/api/street/notes", limit=_NOTES)
def leave_note(work: Work, player: MaybeSignedIn, body: NewStreetNote) -> ShownNote:
    """Leave a few words for whoever is next in a city."""
    return traces.leave_note(work, player, body.name, body.city, body.text)


@route("POST", "/api/street/notes/{id}/reports", limit=_REPORTS)
def report_note(work: Work, player: MaybeSignedIn, id: Id, body: StreetNoteReport) -> Empty:
    """Ask the operators to look at a note."""
    traces.report_note(work, player, NewReport(kind=traces.REPORT_KIND, id=id, reason=body.reason))
    return Empty()


@route("POST", "/api/street/album", limit=_ALBUMS)
def merge_album(work: Work, body: AlbumUpdate) -> Album:
    """Add endings to the album with this recovery code, or to a new one, and get all of them."""
    if body.code is None:
        code = chance.new_id(_CODE_LENGTH)
        album = EndingsAlbum.key(digest(code)).new()
    else:
        code = "".join(letter for letter in body.code.lower() if letter.isalnum())
        album = work.need(EndingsAlbum.key(digest(code)), "recovery code")
    album.endings |= set(body.endings) & content.ending_titles().keys()
    work.save(album)
    return Album(code=code, endings=sorted(album.endings))


@route("POST", "/api/street/feedback", limit=_FEEDBACK)
def send_feedback(work: Work, body: FeedbackForm) -> Empty:
    """Report a bug or suggest an idea. Only operators read these."""
    feedback = StreetFeedback.key(f"{work.now:011d}-{chance.new_id(6)}").new(
        body=body.model_dump_json(), sent_at=work.now, expires_at=work.now + _FEEDBACK_SECONDS
    )
    work.save(feedback)
    return Empty()
