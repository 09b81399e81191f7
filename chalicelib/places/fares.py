"""Paying to go somewhere: part to the prize pool, and the rest burned."""

from chalicelib.core import activities
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import BURNED, Move, Reason, wallet
from chalicelib.places import passes
from chalicelib.places.rules import FeeRules, Ride
from chalicelib.rounds import pool
from chalicelib.rounds.rules import RoundRules, phase_at

__all__ = ["Ride", "charge", "charge_fare", "require_built"]

FARE = Reason("fare", paid="Fare for the {about}")


def require_built(work: Work) -> None:
    if phase_at(work.now, RoundRules.of_round(work.round)) == "join":
        raise Refusal("still_building", "The town is still being built. It opens with the hunt.")


def charge_fare(work: Work, player_id: str, ride: Ride) -> int:
    """Take the fare, if this ride has one, and count the ride. Returns what was paid."""
    require_built(work)
    activities.record(work, player_id, Deed.RODE, subject=ride)
    fare = FeeRules.current().fare(ride)
    if not fare or passes.spend(work, player_id, "ride"):
        return 0
    journal_id = f"fare/{player_id}/{ledger.purse(work, player_id).entries}"
    charge(work, journal_id, player_id, fare, FARE, about=ride)
    return fare


def charge(
    work: Work, journal_id: str, player_id: str, amount: int, reason: Reason, about: str
) -> None:
    to_pool = amount * FeeRules.current().pool_percent // 100
    source = wallet(player_id)
    ledger.post(
        work,
        journal_id,
        Move(source, pool.account(work), to_pool, reason, f"{about}, to the pool"),
        Move(source, BURNED, amount - to_pool, reason, f"{about}, burned"),
    )
