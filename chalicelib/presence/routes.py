from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.push import Sockets
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work
from chalicelib.places.service import whereabouts
from chalicelib.presence import absence, service
from chalicelib.presence.models import RoomTicket
from chalicelib.presence.service import PlaceRoom


class MyRoom(Schema):
    # None out in the street.
    room: PlaceRoom | None


@route("GET", "/api/rooms/mine")
def read_mine(work: Work, player: SignedIn) -> MyRoom:
    """The people who are in a place with you."""
    room = service.room_of(work, player.id)
    return MyRoom(room=service.view(work, room) if room else None)


@route("DELETE", "/api/rooms/mine", stores_nothing=True)
def step_out(work: Work, player: SignedIn) -> Empty:
    """Vanish from the room as a tab closes, keeping your place to come back to."""
    service.step_out(work, player.id)
    return Empty()


@route("PUT", "/api/rooms/mine", stores_nothing=True)
def show_up(work: Work, player: SignedIn, body: Empty) -> MyRoom:
    """Come back into your place's room. With no socket, repeat this every minute to stay in it."""
    work.want(RoomTicket.key(player.id), Sockets.key(player.id))
    place = whereabouts(work, player.id)
    if place and service.room_of(work, player.id) is None:
        service.show_up(work, player.id, place)
    absence.watch(work, player.id)
    return read_mine(work, player)
