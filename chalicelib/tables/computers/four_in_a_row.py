"""Four in a row by search: cells that would complete a line, and the middle column."""

from collections.abc import Iterator
from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.search import WIN, Search
from chalicelib.tables.rules.four_in_a_row import (
    COLUMNS,
    DIRECTIONS,
    ROWS,
    STRIDE,
    FourInARowBoard,
    Sides,
    has_four,
)

_COLUMN = (1 << ROWS) - 1
_BOARD = sum(_COLUMN << column * STRIDE for column in range(COLUMNS))
_MIDDLE_FIRST = (3, 2, 4, 1, 5, 0, 6)
_DEPTHS = {Strength.EASY: 1, Strength.FAIR: 4, Strength.HARD: 10}


def choose(view: FourInARowBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    return Search(_drops, _worth, positions=20_000).best(view.sides(), _DEPTHS[strength], dice)


def _drops(sides: Sides) -> Iterator[tuple[str, Sides, bool]]:
    mine, theirs = sides
    if has_four(theirs):
        return
    for column in _MIDDLE_FIRST:
        bottom = 1 << column * STRIDE
        if cell := ((mine | theirs) + bottom) & bottom * _COLUMN:
            yield str(column), (theirs, mine | cell), False


def _threats(discs: int, empty: int) -> int:
    """How many empty cells would complete a line."""
    cells = 0
    for step in DIRECTIONS:
        below, above = discs << step & discs << 2 * step, discs >> step & discs >> 2 * step
        cells |= below & (discs << 3 * step | discs >> step)
        cells |= above & (discs >> 3 * step | discs << step)
    return (cells & empty).bit_count()


def _worth(sides: Sides) -> int:
    mine, theirs = sides
    if has_four(theirs):
        return -WIN
    empty, middle = _BOARD & ~(mine | theirs), _COLUMN << 3 * STRIDE
    in_the_middle = (mine & middle).bit_count() - (theirs & middle).bit_count()
    return 4 * (_threats(mine, empty) - _threats(theirs, empty)) + in_the_middle
