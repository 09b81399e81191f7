from pydantic import Field

from chalicelib.accounts.models import Player
from chalicelib.accounts.sessions import SignedIn
from chalicelib.badges import service
from chalicelib.badges.models import BadgeCase
from chalicelib.badges.rules import all_badges
from chalicelib.badges.service import Badge
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work


class Badges(Schema):
    badges: list[Badge]


class SeenBadges(Schema):
    ids: list[Id] = Field(max_length=200)


@route("GET", "/api/badges")
def read_badges(work: Work, player: SignedIn) -> Badges:
    """Every badge, with your progress towards it."""
    case = service.case_of(work, player.id)
    return Badges(badges=[service.view(each, case, work.round) for each in all_badges().values()])


@route("POST", "/api/badges/seen")
def mark_seen(work: Work, player: SignedIn, body: SeenBadges) -> Empty:
    """Stop calling these badges new."""
    service.mark_seen(work, player.id, body.ids)
    return Empty()


@route("GET", "/api/public/players/{id}/badges", cache_seconds=30)
def read_earned(work: Work, id: Id) -> Badges:
    """The badges that a player has earned."""
    work.want(BadgeCase.key(id))
    work.need(Player.key(id), "player")
    case = service.case_of(work, id)
    earned = [badge for badge in all_badges().values() if badge.id in case.earned_at]
    return Badges(
        badges=[service.view(each, case, work.round).but(is_new=False) for each in earned]
    )
