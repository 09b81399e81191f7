"""A player's view of their own circle."""

from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.social import outings
from chalicelib.social.models import Circle, FriendSpot, Outing
from chalicelib.social.residents import Resident, residents


class Friend(Resident):
    in_town: bool
    spot: FriendSpot | None


class MyCircle(Schema):
    round: int
    friends: list[Friend]
    asked_by: list[Resident]
    asked: list[Resident]
    blocked: list[Resident]
    hidden: bool


def my_circle(work: Work, player_id: str) -> MyCircle:
    work.want(Outing.key(player_id))
    circle = work.get_or_new(Circle.key(player_id))
    work.want(*map(Outing.key, circle.friends))
    known = residents(work, circle.ties | circle.blocked)
    by_name = sorted(known.values(), key=lambda each: each.name.casefold())
    return MyCircle(
        round=work.round,
        friends=[_friend(work, each) for each in by_name if each.id in circle.friends],
        asked_by=[each for each in by_name if each.id in circle.asked_by],
        asked=[each for each in by_name if each.id in circle.asked],
        blocked=[each for each in by_name if each.id in circle.blocked],
        hidden=outings.of(work, player_id).hidden,
    )


def _friend(work: Work, resident: Resident) -> Friend:
    outing = outings.of(work, resident.id)
    return Friend(
        **dict(resident), in_town=outing.round == work.round, spot=outing.shown_spot(work.round)
    )
