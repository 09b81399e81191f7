import hmac
from typing import Annotated

from pydantic import Field

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import table
from chalicelib.core.errors import Refusal
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.moderation.operators import SignedInOperator
from chalicelib.sports import matches, service, views
from chalicelib.sports.models import BOOKS, Book
from chalicelib.sports.rules.fixtures import Fixture, Pick
from chalicelib.sports.views import SportBoard, SportBroadcast, SportFan

_LISTED_BOOKS = 50


class NewSportBet(Schema):
    pick: Pick
    amount: Annotated[int, Field(strict=True, ge=1, le=100_000_000)]


class NewBettingBreak(Schema):
    days: Annotated[int, Field(strict=True, ge=1, le=1825)]


class SportBookLine(Schema):
    match: str
    title: str
    starts_at: int
    winner: str
    staked: int | None
    # None while the pot is being paid.
    to_pool: int | None


class SportBooks(Schema):
    books: list[SportBookLine]


@route("GET", "/api/public/sport", cache_seconds=4)
def read_board(work: Work) -> SportBoard:
    """Each sport's latest match with its score, and its next with the stakes so far."""
    return views.board(work)


@route("GET", "/api/public/sport/matches/{id}/broadcast/{key}", cache_seconds=3)
def read_broadcast(work: Work, id: Id, key: Id) -> SportBroadcast:
    """Every play up to now. The key comes with a ticket."""
    fixture = Fixture.parse(id)
    if not hmac.compare_digest(key, matches.broadcast_key(fixture)):
        raise Refusal("no_ticket", "You need a ticket to watch this match.", 403)
    return views.broadcast(fixture, work.now)


@route("GET", "/api/sport/me")
def read_fan(work: Work, player: SignedIn) -> SportFan:
    """Your tickets, latest bets and limits."""
    return views.fan(work, player.id)


@route("POST", "/api/sport/matches/{id}/tickets")
def buy_ticket(work: Work, player: SignedIn, id: Id, body: Empty) -> SportFan:
    """Buy the live view and commentary of one match. Asking again costs nothing."""
    service.buy_ticket(work, player.id, Fixture.parse(id))
    return views.fan(work, player.id)


@route("POST", "/api/sport/matches/{id}/bets")
def place_bet(work: Work, player: SignedIn, id: Id, body: NewSportBet) -> SportFan:
    """Back one result of a sport's next match, or add to your bet on it."""
    service.place_bet(work, player.id, Fixture.parse(id), body.pick, body.amount)
    return views.fan(work, player.id)


@route("POST", "/api/sport/exclusion")
def exclude_self(work: Work, player: SignedIn, body: NewBettingBreak) -> SportFan:
    """Stop yourself from betting for some days. Nobody can end it early."""
    service.exclude(work, player.id, body.days)
    return views.fan(work, player.id)


@route("GET", "/api/ops/sport")
def list_books(operator: SignedInOperator) -> SportBooks:
    """The latest finished matches that had bets."""
    books = table.page(Book, BOOKS, limit=_LISTED_BOOKS, backwards=True).items
    return SportBooks(books=[_line(book) for book in books])


def _line(book: Book) -> SportBookLine:
    fixture = Fixture.parse(book.match)
    return SportBookLine(
        match=book.match,
        title=fixture.title,
        starts_at=fixture.starts_at,
        winner=views.named(fixture, book.winner),
        staked=book.pot.total if book.pot else None,
        to_pool=book.to_pool,
    )
