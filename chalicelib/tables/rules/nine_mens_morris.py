"""Nine men's morris: place, then slide, and fly when down to three. A mill takes a piece."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple
from zlib import crc32

from chalicelib.tables.rules.contract import (
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    drawn,
    is_third_time,
    replaced,
    won,
)

# Three rings of eight points from the outside in, each clockwise from its top left corner.
_SIDES = [
    (ring + at, ring + at + 1, ring + (at + 2) % 8) for ring in (0, 8, 16) for at in (0, 2, 4, 6)
]
_MILLS = _SIDES + [(at, at + 8, at + 16) for at in (1, 3, 5, 7)]
_MILLS_AT = [[mill for mill in _MILLS if point in mill] for point in range(24)]
NEIGHBOURS = [
    [other for mill in mills for other in mill if abs(mill.index(other) - mill.index(point)) == 1]
    for point, mills in enumerate(_MILLS_AT)
]
_QUIET_MOVES = 100


class Position(NamedTuple):
    points: str
    in_hand: tuple[int, ...]
    seat: int
    taking: bool

    def men(self, seat: int) -> int:
        return self.points.count(str(seat)) + self.in_hand[seat]


class MorrisBoard(TableState):
    # A seat's digit, or a dot.
    points: str = "." * 24
    in_hand: tuple[int, ...] = (9, 9)
    # The mover has just closed a mill.
    taking: bool = False
    last: tuple[int, ...] = ()
    # Each position since the last placing or mill, the present one last.
    seen: tuple[int, ...] = ()

    @property
    def position(self) -> Position:
        return Position(self.points, self.in_hand, self.seat, self.taking)


class NineMensMorris(OpenGame[MorrisBoard]):
    state_type = MorrisBoard

    def setup(self, seats: int, dice: Random) -> MorrisBoard:
        return MorrisBoard()

    def moves(self, state: MorrisBoard) -> list[str]:
        return [move for move, _, _ in children(state.position)]

    def apply(self, state: MorrisBoard, move: str, dice: Random) -> MorrisBoard:
        after = next(child for made, child, _ in children(state.position) if made == move)
        last = tuple(map(int, move.split("-")))
        is_quiet = len(last) == 2 and not after.taking
        seen = (*(state.seen if is_quiet else ()), crc32(f"{after.points}{after.seat}".encode()))
        return MorrisBoard(**after._asdict(), last=last, seen=seen)

    def tell(self, before: MorrisBoard, move: str, after: MorrisBoard) -> Told:
        if before.taking:
            return Told("took a piece", "capture")
        if after.taking:
            return Told("closed a mill", "score")
        return Told("moved" if "-" in move else "placed a piece")

    def result(self, state: MorrisBoard) -> TableOutcome | None:
        if state.position.men(state.seat) < 3:
            return won(1 - state.seat, "The other side is down to two")
        if not self.moves(state):
            return won(1 - state.seat, "The other side cannot move")
        if is_third_time(state.seen):
            return drawn("The same position three times")
        return drawn("Fifty moves each with no mill") if len(state.seen) > _QUIET_MOVES else None


def _put(points: str, at: int, piece: str) -> str:
    return points[:at] + piece + points[at + 1 :]


def find(points: str, piece: str) -> list[int]:
    return [at for at, there in enumerate(points) if there == piece]


def _is_in_mill(points: str, at: int) -> bool:
    return any(points[a] == points[b] == points[c] for a, b, c in _MILLS_AT[at])


def _landing(position: Position, at: int) -> tuple[Position, bool]:
    points = _put(position.points, at, str(position.seat))
    is_mill = _is_in_mill(points, at)
    seat = position.seat if is_mill else 1 - position.seat
    return Position(points, position.in_hand, seat, is_mill), is_mill


def children(position: Position) -> Iterator[tuple[str, Position, bool]]:
    points, in_hand, seat, taking = position
    if position.men(seat) < 3:
        return
    if taking:
        theirs = find(points, str(1 - seat))
        for at in [at for at in theirs if not _is_in_mill(points, at)] or theirs:
            yield str(at), Position(_put(points, at, "."), in_hand, 1 - seat, False), False
    elif in_hand[seat]:
        picked_up = position._replace(in_hand=replaced(in_hand, seat, in_hand[seat] - 1))
        for at in find(points, "."):
            yield str(at), *_landing(picked_up, at)
    else:
        can_fly = position.men(seat) == 3
        for start in find(points, str(seat)):
            picked_up = Position(_put(points, start, "."), in_hand, seat, False)
            for at in range(24) if can_fly else NEIGHBOURS[start]:
                if points[at] == ".":
                    yield f"{start}-{at}", *_landing(picked_up, at)


RULES = NineMensMorris()
