"""Drop discs into seven columns, and be the first with four in a line."""

from random import Random

from chalicelib.tables.rules.contract import (
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    drawn,
    won,
)

COLUMNS, ROWS = 7, 6
# A side's discs are one integer. The spare bit above each column keeps lines from wrapping.
STRIDE = ROWS + 1
DIRECTIONS = (1, STRIDE - 1, STRIDE, STRIDE + 1)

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
                discs[seat] |= 1 << column * STRIDE + row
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

    def tell(self, before: FourInARowBoard, move: str, after: FourInARowBoard) -> Told:
        return Told(f"dropped a disc in column {int(move) + 1}")

    def result(self, state: FourInARowBoard) -> TableOutcome | None:
        if has_four(state.sides()[1]):
            return won(1 - state.seat, "Four in a row")
        return None if self.moves(state) else drawn("The board is full")


def has_four(discs: int) -> bool:
    pairs = ((discs & discs >> step, step) for step in DIRECTIONS)
    return any(pair & pair >> 2 * step for pair, step in pairs)


RULES = FourInARow()
