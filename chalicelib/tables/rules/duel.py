"""What the room duels share: both sides act at once, and the first to take two rounds wins."""

from abc import abstractmethod
from random import Random

from chalicelib.tables.rules.contract import (
    TableGame,
    TableOutcome,
    TableState,
    highest,
    replaced,
)

_ROUNDS_TO_WIN = 2


class RoomDuelScore(TableState):
    points: tuple[int, ...] = (0, 0)
    rounds: int = 0
    # What both sides showed in the last round, and who took it.
    shown: tuple[str, ...] = ()
    taker: int | None = None


class RoomDuelState(RoomDuelScore):
    # What each side has done in this round, if anything.
    hidden: tuple[str, ...] = ("", "")


class RoomDuelView(RoomDuelScore):
    ready: tuple[bool, ...]
    yours: str


class RoomDuel(TableGame[RoomDuelState, RoomDuelView]):
    state_type = RoomDuelState

    @abstractmethod
    def made(self, move: str, dice: Random) -> str:
        """What a move puts in the mover's hand."""

    @abstractmethod
    def beats(self, one: str, other: str) -> bool: ...

    def setup(self, seats: int, dice: Random) -> RoomDuelState:
        return RoomDuelState()

    def may_move(self, state: RoomDuelState, seat: int) -> bool:
        return not state.hidden[seat]

    def moves_alongside(self, state: RoomDuelState) -> int:
        return sum(map(bool, state.hidden))

    def apply(self, state: RoomDuelState, move: str, dice: Random) -> RoomDuelState:
        both = replaced(state.hidden, state.seat, self.made(move, dice))
        if not all(both):
            return state.but(seat=1 - state.seat, hidden=both)
        taker = next((seat for seat in (0, 1) if self.beats(both[seat], both[1 - seat])), None)
        points = tuple(held + (seat == taker) for seat, held in enumerate(state.points))
        return RoomDuelState(points=points, rounds=state.rounds + 1, shown=both, taker=taker)

    def view(self, state: RoomDuelState, seat: int) -> RoomDuelView:
        public, ready = state.model_dump(exclude={"hidden"}), tuple(map(bool, state.hidden))
        return RoomDuelView(**public, ready=ready, yours=state.hidden[seat])

    def result(self, state: RoomDuelState) -> TableOutcome | None:
        if max(state.points) < _ROUNDS_TO_WIN:
            return None
        return highest(state.points, f"{max(state.points)} rounds to {min(state.points)}")
