"""Drop discs into seven columns, and be the first with four in a line."""

from collections.abc import Iterator
from random import Random

from chalicelib.tables.rules.contract import (
    OpenGame,
    Strength,
    TableOutcome,
    TableState,
    drawn,
    won,
)
from chalicelib.tables.rules.search import WIN, Search

COLUMNS, ROWS = 7, 6
# A side's discs are one integer. The spare bit above each column keeps lines from wrapping.
_STRIDE = ROWS + 1
_DIRECTIONS = (1, _STRIDE - 1, _STRIDE, _STRIDE + 1)
_COLUMN = (1 << ROWS) - 1
_BOARD = sum(_COLUMN << column * _STRIDE for column in range(COLUMNS))
_MIDDLE_FIRST = (3, 2, 4, 1, 5, 0, 6)
_DEPTHS = {Strength.EASY: 1, Strength.FAIR: 4, Strength.HARD: 10}

# The discs of the side to move, then the other side's.
Sides = tuple[int, int]


class FourInARowBoard(TableState):
    # Each column's discs from the bottom up, as seats.
    columns: tuple[tuple[int, ...], ...] = ((),) * COLUMNS
    last_column: int | None = None

    def sides(self) -> Sides:
        discs = [0, 0]
        for column, stack in enumerate(self.columns):
            for row, seat in enumerate(stack):
                discs[seat] |= 1 << column * _STRIDE + row
        return discs[self.seat], discs[1 - self.seat]


class FourInARow(OpenGame[FourInARowBoard]):
    state_type = FourInARowBoard

    def setup(self, seats: int, dice: Random) -> FourInARowBoard:
        return FourInARowBoard()

    def moves(self, state: FourInARowBoard) -> list[str]:
        return [str(column) for column, stack in enumerate(state.columns) if len(stack) < ROWS]

    def apply(self, state: FourInARowBoard, move: str, dice: Random) -> FourInARowBoard:
        columns = list(state.columns)
        columns[int(move)] += (state.seat,)
        return FourInARowBoard(seat=1 - state.seat, columns=tuple(columns), last_column=int(move))

    def tell(self, before: FourInARowBoard, move: str, after: FourInARowBoard) -> str:
        return f"dropped a disc in column {int(move) + 1}"

    def result(self, state: FourInARowBoard) -> TableOutcome | None:
        if _has_four(state.sides()[1]):
            return won(1 - state.seat, "Four in a row")
        return None if self.moves(state) else drawn("The board is full")

    def choose(
        self, view: FourInARowBoard, moves: list[str], strength: Strength, dice: Random
    ) -> str:
        return Search(_drops, _worth, positions=20_000).best(view.sides(), _DEPTHS[strength], dice)


def _has_four(discs: int) -> bool:
    pairs = ((discs & discs >> step, step) for step in _DIRECTIONS)
    return any(pair & pair >> 2 * step for pair, step in pairs)


def _drops(sides: Sides) -> Iterator[tuple[str, Sides, bool]]:
    mine, theirs = sides
    if _has_four(theirs):
        return
    for column in _MIDDLE_FIRST:
        bottom = 1 << column * _STRIDE
        if cell := ((mine | theirs) + bottom) & bottom * _COLUMN:
            yield str(column), (theirs, mine | cell), False


def _threats(discs: int, empty: int) -> int:
    """How many empty cells would complete a line."""
    cells = 0
    for step in _DIRECTIONS:
        below, above = discs << step & discs << 2 * step, discs >> step & discs >> 2 * step
        cells |= below & (discs << 3 * step | discs >> step)
        cells |= above & (discs >> 3 * step | discs << step)
    return (cells & empty).bit_count()


def _worth(sides: Sides) -> int:
    mine, theirs = sides
    if _has_four(theirs):
        return -WIN
    empty, middle = _BOARD & ~(mine | theirs), _COLUMN << 3 * _STRIDE
    in_the_middle = (mine & middle).bit_count() - (theirs & middle).bit_count()
    return 4 * (_threats(mine, empty) - _threats(theirs, empty)) + in_the_middle


RULES = FourInARow()
