from typing import Annotated

from pydantic import Field

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import clock, openapi
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.indoors import service
from chalicelib.indoors.rules import ClubTrack, DanceMove
from chalicelib.indoors.venues import Dish, Thing
from chalicelib.presence.rules import FloorSpot, Pose
from chalicelib.wallet.gifts import Amount

openapi.publish(service.Sprayed)

# Each of these is pushed to a whole room, so they share one allowance.
_IN_A_ROOM = Limit("indoors", calls=200, seconds=10 * clock.MINUTE)


class Interior(Schema):
    id: str
    name: str
    seats: int
    things: tuple[Thing, ...]
    menu: tuple[Dish, ...]


class SeatWanted(Schema):
    seat: Annotated[int, Field(ge=0, le=999)]


class DishWanted(Schema):
    dish: Id


class DanceWanted(Schema):
    move: DanceMove
    partner: Id | None = None
    # A place in the list of the regulars here.
    regular: Annotated[int, Field(ge=0, le=2)] | None = None


class TrackWanted(Schema):
    track: ClubTrack


class SprayWanted(Schema):
    to: Id
    amount: Amount


class SprayMade(Schema):
    left_today: int


@route("GET", "/api/interior")
def read_interior(work: Work, player: SignedIn) -> Interior:
    """The room that you are in, and what it offers."""
    around = service.look_round(work, player.id)
    venue = around.venue
    return Interior(
        id=venue.id, name=venue.name, seats=venue.seats, things=venue.things, menu=around.menu
    )


@route("PUT", "/api/interior/spot", limit=_IN_A_ROOM, stores_nothing=True)
def walk(work: Work, player: SignedIn, body: FloorSpot) -> Pose:
    """Walk to a spot, in half metres from the middle of the room. It ends sitting or dancing."""
    return service.walk(work, player.id, body)


@route("POST", "/api/seats", limit=_IN_A_ROOM)
def sit(work: Work, player: SignedIn, body: SeatWanted) -> Pose:
    """Take a free seat, numbered from 0, for a few minutes."""
    return service.sit(work, player.id, body.seat)


@route("DELETE", "/api/seats")
def leave_seat(work: Work, player: SignedIn) -> Pose:
    """Stand up."""
    return service.stand(work, player.id)


@route("POST", "/api/menu-orders", limit=_IN_A_ROOM)
def order(work: Work, player: SignedIn, body: DishWanted) -> Pose:
    """Order from the menu here, free."""
    return service.order(work, player.id, body.dish)


@route("POST", "/api/dances", limit=_IN_A_ROOM)
def dance(work: Work, player: SignedIn, body: DanceWanted) -> Pose:
    """Dance, alone or facing a player or a regular."""
    return service.dance(work, player.id, body.move, body.partner, body.regular)


@route("DELETE", "/api/dances")
def stop_dancing(work: Work, player: SignedIn) -> Pose:
    """Leave the dance floor."""
    return service.stand(work, player.id)


@route("POST", "/api/sprays", limit=_IN_A_ROOM)
def spray(work: Work, player: SignedIn, body: SprayWanted) -> SprayMade:
    """Spray mint on a player who is dancing in your room. It shares the daily cap on gifts."""
    return SprayMade(left_today=service.spray(work, player, body.to, body.amount))


@route("POST", "/api/dj-deck", limit=_IN_A_ROOM)
def play_track(work: Work, player: SignedIn, body: TrackWanted) -> Pose:
    """Choose the music for your room."""
    return service.play_track(work, player.id, body.track)


@route("POST", "/api/photo-booth", limit=_IN_A_ROOM)
def use_photo_booth(work: Work, player: SignedIn, body: Empty) -> Empty:
    """Count a visit to the booth. The picture is drawn in the browser, and never uploaded."""
    service.use_photo_booth(work, player.id)
    return Empty()
