"""Draughts by search: material, a guarded back row and central kings."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.search import WIN, Search
from chalicelib.tables.rules.draughts import DraughtsBoard, Position, children, written

_DEPTHS = {Strength.EASY: 1, Strength.FAIR: 3, Strength.HARD: 12}


def choose(view: DraughtsBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    search = Search(children, _worth, positions=12_000)
    return written(search.best((view.squares, view.seat), _DEPTHS[strength], dice))


def _worth(position: Position) -> int:
    squares, seat = position
    red = 100 * squares.count("r") + 150 * squares.count("R")
    white = 100 * squares.count("w") + 150 * squares.count("W")
    if not (red, white)[seat]:
        return -WIN
    # A lead counts for more as the board empties, so the side ahead trades down.
    lead = (red - white) * (1000 + 300_000 // (red + white)) // 1000
    lead += 8 * (squares.count("r", 56) - squares.count("w", 0, 8))
    lead += 5 * (squares.count("r", 0, 32) - squares.count("w", 32))
    lead += 6 * (squares.count("R", 16, 48) - squares.count("W", 16, 48))
    return -lead if seat else lead
