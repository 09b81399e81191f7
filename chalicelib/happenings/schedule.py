"""When and where this hunt's events are. Nothing is stored: both follow from a secret."""

from chalicelib.core import chance, clock
from chalicelib.core.secret_dice import secret_dice
from chalicelib.happenings.rules import EventRules, Showing, programme
from chalicelib.rounds import rules as rounds
from chalicelib.rounds.rules import RoundRules
from chalicelib.town import layout
from chalicelib.town.layout import Lot

# The size from which a town holds one of every kind in `IN_EVERY_TOWN`.
_CORE_TILES = 400


def of_round(round_number: int) -> list[Showing]:
    """The future included, so no reply may be made from this."""
    hunt_at = rounds.hunt_at(round_number, RoundRules.of_round(round_number))
    hunt = range(hunt_at, rounds.ends_at(round_number))
    dice = secret_dice("world events", round_number)
    return programme(round_number, hunt, dice, EventRules.of_round(round_number))


def begun_by(now: int) -> list[Showing]:
    return [showing for showing in of_round(clock.round_at(now)) if showing.starts_at <= now]


def on_at(now: int) -> Showing | None:
    return next((showing for showing in begun_by(now) if showing.is_on(now)), None)


def venue(showing: Showing) -> Lot:
    tiles = min(RoundRules.of_round(showing.round).base_tiles, _CORE_TILES)
    lots = layout.directory(showing.round, tiles)
    suitable = ([lot for lot in lots if lot.kind == kind] for kind in showing.kind.at)
    # Only a town that an operator has shrunk can lack every one of them.
    choices = next((found for found in suitable if found), list(lots))
    return choices[chance.scatter("venue", showing.id) % len(choices)]
