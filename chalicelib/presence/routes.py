from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.presence import service
from chalicelib.presence.service import PlaceRoom


class MyRoom(Schema):
    # None out in the street.
    room: PlaceRoom | None


@route("GET", "/api/rooms/mine")
def read_mine(work: Work, player: SignedIn) -> MyRoom:
    """The people who are in a place with you."""
    room = service.room_of(work, player.id)
    return MyRoom(room=service.view(work, room) if room else None)
