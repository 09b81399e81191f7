"""Going into places. The server knows where each player is, and tells those who listen."""

from collections.abc import Callable

from chalicelib.core import activities, errors
from chalicelib.core.activities import Deed
from chalicelib.core.clock import DAY
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.houses import service as houses
from chalicelib.ledger.accounts import Reason
from chalicelib.places import fares, passes
from chalicelib.places.models import Passes, Place, Visit, Whereabouts
from chalicelib.places.rules import FeeRules
from chalicelib.rounds import lights
from chalicelib.town import layout

ENTRY_FEE = Reason("entry_fee", paid="Entry to {about}")

Listener = Callable[[Work, str, Place], None]

_entering: list[Listener] = []
_leaving: list[Listener] = []


class Entered(Schema):
    place: Place
    paid: int = 0
    used_pass: bool = False


def on_enter(listener: Listener) -> Listener:
    """Call `listener(work, player_id, place)` in the unit of work that takes a player in."""
    _entering.append(listener)
    return listener


def on_leave(listener: Listener) -> Listener:
    """As `on_enter`. The end of the hour empties every place without calling this."""
    _leaving.append(listener)
    return listener


def whereabouts(work: Work, player_id: str) -> Place | None:
    return work.get_or_new(Whereabouts.key(player_id)).place_in(work.round)


def enter(work: Work, player_id: str, tile: int) -> Entered:
    fares.require_built(work)
    work.want(Whereabouts.key(player_id), Passes.key(player_id))
    place = place_on(work, tile)
    fee = FeeRules.current().entry_fee(place.kind)
    if fee is None:
        raise Refusal("no_way_in", f"There is no way into {place.name}.")
    if houses.owner_at(work, place.tile) == player_id:
        fee = 0
    current = whereabouts(work, player_id)
    if current and current.tile == place.tile:
        return Entered(place=current)

    visit_key = Visit.key(player_id, work.round, place.tile)
    is_first = work.get(visit_key) is None
    entered = Entered(place=place)
    if is_first:
        work.save(visit_key.new(expires_at=work.now + DAY))
        entered = _pay(work, player_id, place, fee)
    leave(work, player_id)
    _move(work, player_id, place)
    for listener in _entering:
        listener(work, player_id, place)
    tags = ("first",) if is_first else ()
    activities.record(
        work, player_id, Deed.ENTERED_PLACE, subject=place.kind, amount=place.tile, tags=tags
    )
    return entered


def leave(work: Work, player_id: str) -> None:
    if place := whereabouts(work, player_id):
        _move(work, player_id, None)
        for listener in _leaving:
            listener(work, player_id, place)


def place_on(work: Work, tile: int) -> Place:
    lot = layout.lot_at(work.round, tile)
    if lot.tile >= lights.census(work).tiles:
        raise errors.not_found("place")
    kind: str = lot.kind
    name = lot.name
    if house_name := houses.name_at(work, lot.tile):
        kind, name = "player_house", house_name
    return Place(round=work.round, tile=lot.tile, kind=kind, name=name, address=lot.address)


def _pay(work: Work, player_id: str, place: Place, fee: int) -> Entered:
    if fee and passes.spend(work, player_id, "entry"):
        return Entered(place=place, used_pass=True)
    journal_id = f"entry/{player_id}/{place.round}/{place.tile}"
    # A house is named by its owner, and their words stay out of other people's history.
    about = "a player's house" if place.kind == "player_house" else place.name
    fares.charge(work, journal_id, player_id, fee, ENTRY_FEE, about)
    return Entered(place=place, paid=fee)


def _move(work: Work, player_id: str, place: Place | None) -> None:
    stored = work.get_or_new(Whereabouts.key(player_id))
    stored.place = place
    stored.expires_at = work.now + DAY
    work.save(stored)
