from typing import Annotated

from pydantic import Field

from chalicelib.accounts import service as accounts
from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import clock, errors
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.social import blocks, friends, outings
from chalicelib.social.views import MyCircle, my_circle

# Withdrawing a request and asking again would otherwise be a way to pester someone.
_REQUESTS = Limit("friend_requests", calls=60, seconds=clock.HOUR)


class FriendByName(Schema):
    name: Annotated[str, Field(max_length=100)]


class Hiding(Schema):
    hidden: bool


@route("GET", "/api/friends")
def read(work: Work, player: SignedIn) -> MyCircle:
    """Your friends and where they are, open requests, and those you have blocked."""
    return my_circle(work, player.id)


@route("POST", "/api/friends/arrivals", stores_nothing=True)
def arrive(work: Work, player: SignedIn, body: Empty) -> MyCircle:
    """Say that you are in this hour's town. Only the first call of an hour changes anything."""
    outings.arrive(work, player.id)
    return my_circle(work, player.id)


@route("PUT", "/api/friends/hiding")
def hide(work: Work, player: SignedIn, body: Hiding) -> Empty:
    """Hide from your friends which place you are in, or show it again."""
    outings.hide(work, player.id, hidden=body.hidden)
    return Empty()


@route("POST", "/api/friends", limit=_REQUESTS)
def ask_by_name(work: Work, player: SignedIn, body: FriendByName) -> Empty:
    """Ask the player with this name to be your friend."""
    other = accounts.find_by_name(work, body.name)
    if other is None:
        raise errors.not_found("player")
    friends.ask(work, player, other.id)
    return Empty()


@route("PUT", "/api/friends/{id}", limit=_REQUESTS)
def ask(work: Work, player: SignedIn, id: Id, body: Empty) -> Empty:
    """Ask a player to be your friend, or say yes to their request."""
    friends.ask(work, player, id)
    return Empty()


@route("DELETE", "/api/friends/{id}")
def part(work: Work, player: SignedIn, id: Id) -> Empty:
    """Remove a friend, or withdraw or decline a request."""
    friends.part(work, player.id, id)
    return Empty()


@route("PUT", "/api/blocks/{id}")
def block(work: Work, player: SignedIn, id: Id, body: Empty) -> Empty:
    """Block a player, which also ends a friendship."""
    blocks.add(work, player.id, id)
    friends.part(work, player.id, id)
    return Empty()


@route("DELETE", "/api/blocks/{id}")
def unblock(work: Work, player: SignedIn, id: Id) -> Empty:
    """Lift your block on a player."""
    blocks.lift(work, player.id, id)
    return Empty()
