from typing import Annotated

from pydantic import Field

from chalicelib.accounts.models import Player
from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.rounds import lights
from chalicelib.social import avatars, wardrobe
from chalicelib.social.avatars import Avatar, Look


class MyAvatar(Schema):
    avatar: Avatar | None
    locked: list[str]


class AvatarsQuery(Schema):
    # Up to 100 player ids, joined by dots.
    ids: Annotated[str, Field(max_length=3299, pattern=r"^[a-z0-9]{1,32}(\.[a-z0-9]{1,32}){0,99}$")]


class Avatars(Schema):
    avatars: dict[str, Avatar]


class GhostFaces(Schema):
    # None for a ghost who has saved no avatar.
    avatars: dict[str, Avatar | None]


@route("GET", "/api/avatar")
def read(work: Work, player: SignedIn) -> MyAvatar:
    """Your avatar, if you have saved one, and the premium items that you have yet to unlock."""
    return _mine(work, player)


@route("PUT", "/api/avatar")
def change(work: Work, player: SignedIn, body: Avatar) -> MyAvatar:
    """Change how you look."""
    avatars.change(work, player.id, body)
    return _mine(work, player)


@route("GET", "/api/public/avatars", cache_seconds=60)
def read_many(work: Work, query: AvatarsQuery) -> Avatars:
    """The avatars of those who have saved one. Sort the ids, so that askers share one reply."""
    ids = query.ids.split(".")
    work.want(*map(Look.key, ids))
    return Avatars(avatars={each: avatar for each in ids if (avatar := avatars.of(work, each))})


@route("GET", "/api/public/ghost-faces", cache_seconds=30)
def read_ghost_faces(work: Work) -> GhostFaces:
    """The avatars of the ghosts in /api/town, at one address, so that every watcher shares it."""
    ghosts, _ = lights.first_ghosts(lights.census(work))
    ids = [ghost.player_id for ghost in ghosts]
    work.want(*map(Look.key, ids))
    return GhostFaces(avatars={each: avatars.of(work, each) for each in ids})


def _mine(work: Work, player: Player) -> MyAvatar:
    return MyAvatar(avatar=avatars.of(work, player.id), locked=wardrobe.locked(work, player.id))
