"""Reversi by search: corners, and having more moves than the other side."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.search import WIN, Search
from chalicelib.tables.rules.reversi import ReversiBoard, Sides, children, open_squares

_CORNERS = 0x8100000000000081
_DEPTHS = {Strength.EASY: 1, Strength.FAIR: 2, Strength.HARD: 10}


def choose(view: ReversiBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    # Grabbing discs is the beginner's mistake.
    worth = _disc_lead if strength is Strength.EASY else _worth
    return Search(children, worth, positions=9_000).best(view.sides(), _DEPTHS[strength], dice)


def _disc_lead(sides: Sides) -> int:
    return sides[0].bit_count() - sides[1].bit_count()


def _worth(sides: Sides) -> int:
    mine, theirs = sides
    my_moves, their_moves = (
        open_squares(mine, theirs).bit_count(),
        open_squares(theirs, mine).bit_count(),
    )
    if not my_moves and not their_moves:
        lead = _disc_lead(sides)
        return WIN * ((lead > 0) - (lead < 0))
    free = _CORNERS & ~(mine | theirs)
    # A disc diagonally next to a free corner gives it away.
    risky = (free << 9 | free << 7 | free >> 7 | free >> 9) & 0x0042000000004200
    corners = _disc_lead((mine & _CORNERS, theirs & _CORNERS))
    return (
        30 * corners
        - 12 * _disc_lead((mine & risky, theirs & risky))
        + 2 * (my_moves - their_moves)
    )
