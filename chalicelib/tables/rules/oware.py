"""Oware by the abapa rules. Seat 0 has pits 0 to 5, and seeds are sown in rising order."""

from collections.abc import Iterator, Sequence
from random import Random
from zlib import crc32

from chalicelib.tables.rules.contract import (
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    counted,
    highest,
    is_third_time,
    replaced,
)

_ROWS = (range(6), range(6, 12))
MAJORITY = 25
# The last few seeds can circle for ever, so after this, or a third repetition, each keeps its own.
_QUIET_MOVES = 80

# The pits, each seat's captures, and the seat to move.
Position = tuple[tuple[int, ...], tuple[int, ...], int]


class OwareBoard(TableState):
    pits: tuple[int, ...] = (4,) * 12
    stores: tuple[int, ...] = (0, 0)
    last: int | None = None
    # Each position since the last capture, the present one last.
    seen: tuple[int, ...] = ()

    @property
    def position(self) -> Position:
        return self.pits, self.stores, self.seat


class Oware(OpenGame[OwareBoard]):
    state_type = OwareBoard

    def setup(self, seats: int, dice: Random) -> OwareBoard:
        return OwareBoard()

    def moves(self, state: OwareBoard) -> list[str]:
        return [move for move, _, _ in children(state.position)]

    def apply(self, state: OwareBoard, move: str, dice: Random) -> OwareBoard:
        pits, stores, seat = _sow(state.position, int(move))
        earlier = state.seen if stores == state.stores else ()
        seen = (*earlier, crc32(bytes((*pits, seat))))
        return OwareBoard(seat=seat, pits=pits, stores=stores, last=int(move), seen=seen)

    def tell(self, before: OwareBoard, move: str, after: OwareBoard) -> Told:
        if captured := sum(after.stores) - sum(before.stores):
            return Told(f"captured {captured} seeds", "capture")
        return Told(f"sowed {counted(before.pits[int(move)], 'seed')}")

    def result(self, state: OwareBoard) -> TableOutcome | None:
        if len(state.seen) <= _QUIET_MOVES and not is_third_time(state.seen) and self.moves(state):
            return None
        totals = state.stores if max(state.stores) >= MAJORITY else _with_own_row(state.position)
        return highest(totals, f"{max(totals)} seeds to {min(totals)}")


def in_row(pits: Sequence[int], seat: int) -> int:
    return sum(pits[6 * seat : 6 * seat + 6])


def _with_own_row(position: Position) -> tuple[int, ...]:
    pits, stores, _ = position
    return tuple(store + in_row(pits, seat) for seat, store in enumerate(stores))


def _sow(position: Position, start: int) -> Position:
    before, stores, seat = position
    pits, pit = list(before), start
    pits[start] = 0
    for _ in range(before[start]):
        pit = (pit + 1) % 12
        if pit == start:
            pit = (pit + 1) % 12
        pits[pit] += 1
    end = pit + 1
    while pit in _ROWS[1 - seat] and pits[pit] in (2, 3):
        pit -= 1
    captured = sum(pits[pit + 1 : end])
    # A move that would take all their seeds takes none.
    if 0 < captured < in_row(pits, 1 - seat):
        pits[pit + 1 : end] = [0] * (end - pit - 1)
        stores = replaced(stores, seat, stores[seat] + captured)
    return tuple(pits), stores, 1 - seat


def children(position: Position) -> Iterator[tuple[str, Position, bool]]:
    pits, stores, seat = position
    if max(stores) >= MAJORITY:
        return
    must_feed = not in_row(pits, 1 - seat)
    for pit in _ROWS[seat]:
        if pits[pit] >= (6 - pit % 6 if must_feed else 1):
            yield str(pit), _sow(position, pit), False


RULES = Oware()
