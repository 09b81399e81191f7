from typing import Annotated, get_args

from pydantic import Field

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import push, table
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work
from chalicelib.places import fares, passes, service
from chalicelib.places.models import Visit
from chalicelib.places.rules import FeeRules, Ride
from chalicelib.places.service import Entered

Tile = Annotated[int, Field(ge=0, le=99_999_999)]

_MOST_VISITS_LISTED = 500


class EntryFees(Schema):
    by_kind: dict[str, int]


class Passport(Schema):
    visited: list[int]
    entry_passes: int
    ride_passes: int


class RideFares(Schema):
    by_ride: dict[str, int]


class RideRequest(Schema):
    ride: Ride


class RideTicket(Schema):
    ride: Ride
    paid: int
    used_pass: bool


@route("GET", "/api/public/entry-fees", cache_seconds=30)
def read_fees() -> EntryFees:
    """The fee for each kind of place that can be entered."""
    return EntryFees(by_kind=FeeRules.current().entry_fees())


@route("GET", "/api/passport")
def read_passport(work: Work, player: SignedIn) -> Passport:
    """The places that you have paid for in this town, and your free passes."""
    visits = Visit.of_round(player.id, work.round)
    page = table.page(Visit, visits.pk, visits.sk, limit=_MOST_VISITS_LISTED)
    return Passport(
        visited=[int(visit.sk.removeprefix(visits.sk)) for visit in page.items],
        entry_passes=passes.held(work, player.id, "entry"),
        ride_passes=passes.held(work, player.id, "ride"),
    )


@route("POST", "/api/places/{tile}/enter")
def enter(work: Work, player: SignedIn, tile: Tile, body: Empty) -> Entered:
    """Go into the place on a tile. The first visit in each town has a fee."""
    return service.enter(work, player.id, tile)


@route("POST", "/api/places/leave")
def leave(work: Work, player: SignedIn, body: Empty) -> Empty:
    """Go back out to the street."""
    service.leave(work, player.id)
    push.send(work, player.id, "left_place")
    return Empty()


@route("GET", "/api/public/fares", cache_seconds=30)
def read_fares() -> RideFares:
    """The fare for each ride."""
    rules = FeeRules.current()
    return RideFares(by_ride={ride: rules.fare(ride) for ride in get_args(Ride)})


@route("POST", "/api/rides")
def board_ride(work: Work, player: SignedIn, body: RideRequest) -> RideTicket:
    """Leave whatever place you are in, and get on a ride. A fare is paid each time."""
    paid = fares.charge_fare(work, player.id, body.ride)
    service.leave(work, player.id)
    has_fare = FeeRules.current().fare(body.ride) > 0
    return RideTicket(ride=body.ride, paid=paid, used_pass=has_fare and not paid)
