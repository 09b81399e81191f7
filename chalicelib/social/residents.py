"""A player as others see them. Replies carry the face, so that showing it costs no more calls."""

from collections.abc import Iterable

from chalicelib.accounts.models import Player
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.social import avatars
from chalicelib.social.avatars import Avatar, Look


class Resident(Schema):
    id: str
    name: str
    avatar: Avatar | None


def resident(work: Work, player: Player) -> Resident:
    return Resident(id=player.id, name=player.name, avatar=avatars.of(work, player.id))


def residents(work: Work, player_ids: Iterable[str]) -> dict[str, Resident]:
    """Those who still have an account, in the order asked for."""
    listed = list(dict.fromkeys(player_ids))
    work.want(*map(Look.key, listed))
    return {player.id: resident(work, player) for player in work.get_all(map(Player.key, listed))}
