"""English draughts: men go forward, kings one step any way, and a jump must be taken to its end."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from zlib import crc32

from chalicelib.tables.rules.contract import (
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    counted,
    drawn,
    is_third_time,
    won,
)

# Squares run 0 to 63 from the top left. Red is seat 0 and plays up the board; kings are capitals.
_START = ".w.w.w.ww.w.w.w..w.w.w.w" + "." * 16 + "r.r.r.r..r.r.r.rr.r.r.r."
_SIDES = ("rR", "wW")
_ROW_STEPS = {"r": (-1,), "w": (1,), "R": (-1, 1), "W": (-1, 1)}
_CROWNING_ROW = {"r": 0, "w": 7}
_QUIET_MOVES = 80

Path = tuple[int, ...]
# The squares, and the seat to move.
Position = tuple[str, int]


class DraughtsBoard(TableState):
    squares: str = _START
    last: Path = ()
    # Each position since the last jump or move of a man, the present one last.
    seen: tuple[int, ...] = ()


class Draughts(OpenGame[DraughtsBoard]):
    state_type = DraughtsBoard

    def setup(self, seats: int, dice: Random) -> DraughtsBoard:
        return DraughtsBoard()

    def moves(self, state: DraughtsBoard) -> list[str]:
        return [written(path) for path, _, _ in children((state.squares, state.seat))]

    def apply(self, state: DraughtsBoard, move: str, dice: Random) -> DraughtsBoard:
        path = tuple(map(int, move.split("-")))
        squares, seat = _after(state.squares, path), 1 - state.seat
        is_quiet = state.squares[path[0]].isupper() and not _is_jump(path)
        seen = (*(state.seen if is_quiet else ()), crc32(f"{squares}{seat}".encode()))
        return DraughtsBoard(seat=seat, squares=squares, last=path, seen=seen)

    def tell(self, before: DraughtsBoard, move: str, after: DraughtsBoard) -> Told:
        path = after.last
        if _is_jump(path):
            return Told(f"took {counted(len(path) - 1, 'piece')}", "capture")
        is_crowned = after.squares[path[-1]] != before.squares[path[0]]
        return Told("crowned a king", "score") if is_crowned else Told("moved")

    def result(self, state: DraughtsBoard) -> TableOutcome | None:
        if not self.moves(state):
            return won(1 - state.seat, "The other side has no move left")
        if len(state.seen) > _QUIET_MOVES:
            return drawn("Forty moves each with no progress")
        if is_third_time(state.seen):
            return drawn("The same position three times")
        return None


def _diagonals(piece: str, square: int) -> Iterator[tuple[int, int | None]]:
    """Each neighbour that a piece faces, and the square beyond it if there is one."""
    row, column = divmod(square, 8)
    for down in _ROW_STEPS[piece]:
        for right in (-1, 1):
            if 0 <= row + down < 8 and 0 <= column + right < 8:
                has_room = 0 <= row + 2 * down < 8 and 0 <= column + 2 * right < 8
                step = 8 * down + right
                yield square + step, square + 2 * step if has_room else None


_FACING = {piece: [list(_diagonals(piece, at)) for at in range(64)] for piece in _ROW_STEPS}


def written(path: Path) -> str:
    return "-".join(map(str, path))


def _is_jump(path: Path) -> bool:
    return abs(path[0] - path[1]) > 9


def _jumps(squares: str, prey: str, path: Path, taken: Path = ()) -> Iterator[Path]:
    is_end = bool(taken)
    for over, onto in _FACING[squares[path[0]]][path[-1]]:
        if onto is None or squares[over] not in prey or over in taken:
            continue
        if squares[onto] == "." or onto == path[0]:
            is_end = False
            yield from _jumps(squares, prey, (*path, onto), (*taken, over))
    if is_end:
        yield path


def _paths(position: Position) -> list[Path]:
    squares, seat = position
    mine = [at for at, piece in enumerate(squares) if piece in _SIDES[seat]]
    jumps = [path for at in mine for path in _jumps(squares, _SIDES[1 - seat], (at,))]
    return jumps or [
        (at, to) for at in mine for to, _ in _FACING[squares[at]][at] if squares[to] == "."
    ]


def _after(squares: str, path: Path) -> str:
    cells, piece = list(squares), squares[path[0]]
    cells[path[0]] = "."
    if _is_jump(path):
        for start, end in pairwise(path):
            cells[(start + end) // 2] = "."
    cells[path[-1]] = piece.upper() if _CROWNING_ROW.get(piece) == path[-1] // 8 else piece
    return "".join(cells)


def children(position: Position) -> Iterator[tuple[Path, Position, bool]]:
    squares, seat = position
    for path in _paths(position):
        yield path, (_after(squares, path), 1 - seat), False


RULES = Draughts()
