"""Reversi. Black is seat 0, and a side with no move must pass."""

from collections.abc import Iterator
from random import Random

from chalicelib.tables.rules.contract import (
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    counted,
    highest,
)

# A side's discs are one integer, with a bit for each square from the top left.
_ALL = (1 << 64) - 1
_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E
# Each direction, and the squares that can be flanked along it without wrapping.
_LINES = ((1, _INNER_COLUMNS), (7, _INNER_COLUMNS), (9, _INNER_COLUMNS), (8, _ALL))

# The discs of the side to move, then the other side's.
Sides = tuple[int, int]


class ReversiBoard(TableState):
    # A seat's digit, or a dot.
    squares: str = "." * 27 + "10" + "." * 6 + "01" + "." * 27
    last: int | None = None

    def sides(self) -> Sides:
        discs = [
            sum(1 << at for at, disc in enumerate(self.squares) if disc == seat) for seat in "01"
        ]
        return discs[self.seat], discs[1 - self.seat]


class Reversi(OpenGame[ReversiBoard]):
    state_type = ReversiBoard

    def setup(self, seats: int, dice: Random) -> ReversiBoard:
        return ReversiBoard()

    def moves(self, state: ReversiBoard) -> list[str]:
        return [move for move, _, _ in children(state.sides())]

    def apply(self, state: ReversiBoard, move: str, dice: Random) -> ReversiBoard:
        if move == "pass":
            return state.but(seat=1 - state.seat)
        gained = _gains(1 << int(move), *state.sides())
        squares = (
            str(state.seat) if gained >> at & 1 else disc for at, disc in enumerate(state.squares)
        )
        return ReversiBoard(seat=1 - state.seat, squares="".join(squares), last=int(move))

    def tell(self, before: ReversiBoard, move: str, after: ReversiBoard) -> Told:
        flipped = before.sides()[1].bit_count() - after.sides()[0].bit_count()
        if not flipped:
            return Told("had to pass")
        return Told(f"flipped {counted(flipped, 'disc')}", "capture" if flipped > 3 else "move")

    def result(self, state: ReversiBoard) -> TableOutcome | None:
        if self.moves(state):
            return None
        counts = [state.squares.count(seat) for seat in "01"]
        return highest(counts, f"{max(counts)} discs to {min(counts)}")


def _runs(start: int, theirs: int) -> Iterator[tuple[int, int]]:
    """In each direction, their discs that run on from `start`, and the squares one step on."""
    for step, inside in _LINES:
        flankable = theirs & inside
        up, down = flankable & start << step, flankable & start >> step
        for _ in range(5):
            up |= flankable & up << step
            down |= flankable & down >> step
        yield up, up << step
        yield down, down >> step


def open_squares(mine: int, theirs: int) -> int:
    squares = 0
    for _, beyond in _runs(mine, theirs):
        squares |= beyond
    return squares & _ALL & ~(mine | theirs)


def _gains(square: int, mine: int, theirs: int) -> int:
    return square + sum(run for run, beyond in _runs(square, theirs) if beyond & mine)


def children(sides: Sides) -> Iterator[tuple[str, Sides, bool]]:
    mine, theirs = sides
    openings = open_squares(mine, theirs)
    if not openings and open_squares(theirs, mine):
        yield "pass", (theirs, mine), False
    while openings:
        square = openings & -openings
        openings ^= square
        gained = _gains(square, mine, theirs)
        yield str(square.bit_length() - 1), (theirs & ~gained, mine | gained), False


RULES = Reversi()
