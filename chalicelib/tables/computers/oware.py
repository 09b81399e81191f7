"""Oware by search: seeds captured, then seeds kept on its own side."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.search import WIN, Search
from chalicelib.tables.rules.oware import MAJORITY, OwareBoard, Position, children, in_row

_DEPTHS = {Strength.EASY: 1, Strength.FAIR: 3, Strength.HARD: 12}


def choose(view: OwareBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    return Search(children, _worth, positions=25_000).best(view.position, _DEPTHS[strength], dice)


def _worth(position: Position) -> int:
    pits, stores, seat = position
    if max(stores) >= MAJORITY:
        return WIN if stores[seat] >= MAJORITY else -WIN
    return 8 * (stores[seat] - stores[1 - seat]) + in_row(pits, seat) - in_row(pits, 1 - seat)
