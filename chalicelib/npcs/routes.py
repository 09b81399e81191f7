from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import errors
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, RoundNumber, Schema
from chalicelib.core.work import Work
from chalicelib.npcs import service
from chalicelib.npcs.rules import Regular
from chalicelib.npcs.service import Talk
from chalicelib.places.routes import Tile
from chalicelib.places.service import place_on


class Regulars(Schema):
    regulars: list[Regular]


@route("GET", "/api/public/regulars/{round}/{tile}", cache_seconds=300)
def read_regulars(work: Work, round: RoundNumber, tile: Tile) -> Regulars:
    """The NPCs of a place in this hour's town."""
    if round != work.round:
        raise errors.not_found("town")
    place = place_on(work, tile)
    return Regulars(regulars=service.regulars_of(round, place.tile, place.kind))


@route("POST", "/api/regulars/{id}/talk")
def talk(work: Work, player: SignedIn, id: Id, body: Empty) -> Talk:
    """Talk to an NPC in the place where you are."""
    return service.talk(work, player.id, id)
