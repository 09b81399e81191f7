from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import table
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.social import gifts
from chalicelib.social.models import ReceivedGift
from chalicelib.social.residents import Resident, residents
from chalicelib.social.rules import GiftKind, Greeting

_PAGE = 50


class NewGreeting(Schema):
    to: Id
    kind: Greeting


class GreetingsLeft(Schema):
    # Today, to the same person.
    left: int


class MyGiftsQuery(Schema):
    before: Cursor | None = None


class MyGift(Schema):
    id: str
    # None once the giver has deleted their account.
    giver: Resident | None
    kind: GiftKind
    amount: int
    at: int
    thanked: bool


class MyGifts(Schema):
    gifts: list[MyGift]
    before: str | None


@route("POST", "/api/hugs")
def greet(work: Work, player: SignedIn, body: NewGreeting) -> GreetingsLeft:
    """Give a hug or a handshake."""
    return GreetingsLeft(left=gifts.greet(work, player, body.to, body.kind))


@route("GET", "/api/hugs/received")
def read_gifts(work: Work, player: SignedIn, query: MyGiftsQuery) -> MyGifts:
    """The hugs, handshakes, gifts and spraying that you received lately, newest first."""
    page = table.page(
        ReceivedGift,
        player.pk,
        ReceivedGift.PREFIX,
        after=query.before,
        limit=_PAGE,
        backwards=True,
    )
    recent = [gift for gift in page.items if gift.expires_at > work.now]
    givers = residents(work, (gift.giver for gift in recent))
    listed = [
        MyGift(
            id=gift.id,
            giver=givers.get(gift.giver),
            kind=gift.what,
            amount=gift.amount,
            at=gift.given_at,
            thanked=gift.thanked,
        )
        for gift in recent
    ]
    return MyGifts(gifts=listed, before=page.after if len(recent) == _PAGE else None)


@route("POST", "/api/hugs/received/{id}/thanks")
def thank(work: Work, player: SignedIn, id: Id, body: Empty) -> Empty:
    """Say thank you, once for each gift."""
    gifts.thank(work, player, id)
    return Empty()
