"""What a table game is. The service knows games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, Literal, NamedTuple, TypeVar

from chalicelib.core.schema import Schema

# What a move sounds like.
Cue = Literal["move", "capture", "dice", "card", "draw", "chips", "score"]
# The only move between hands.
DEAL = "deal"


class Told(NamedTuple):
    # What everyone saw, to follow the mover's name: "drew a card".
    words: str
    cue: Cue = "move"


class TableState(Schema):
    # Whose turn it is.
    seat: int = 0
    # A hand's result is on show, and anyone may call for the next.
    between_hands: bool = False


class TableOutcome(Schema):
    # The seats that won. Nobody wins a draw.
    winners: tuple[int, ...]
    why: str


State = TypeVar("State", bound=TableState)
View = TypeVar("View", bound=Schema)
T = TypeVar("T")


class TableGame(ABC, Generic[State, View]):
    """Seats are numbered from 0, and chance comes only from `dice`.

    A move is the things that a player taps, joined by hyphens: "e2-e4", "roll", "8S-H". No legal
    move begins another, so a client can play any game without knowing its rules.
    """

    state_type: type[State]

    @abstractmethod
    def setup(self, seats: int, dice: Random) -> State: ...

    @abstractmethod
    def moves(self, state: State) -> list[str]:
        """The legal moves of the seat whose turn it is. Never empty before there is a result."""

    @abstractmethod
    def apply(self, state: State, move: str, dice: Random) -> State:
        """The state after a legal move."""

    @abstractmethod
    def tell(self, before: State, move: str, after: State) -> Told: ...

    @abstractmethod
    def view(self, state: State, seat: int) -> View:
        """All that this seat may know, and nothing more."""

    @abstractmethod
    def result(self, state: State) -> TableOutcome | None: ...

    def allows(self, state: State, move: str) -> bool:
        """Whether a move is legal, for a game that has too many to list them all."""
        return move in self.moves(state)

    def may_move(self, state: State, seat: int) -> bool:
        """Where several seats may, the one that does is made `state.seat` before `apply`."""
        return state.between_hands or seat == state.seat

    def moves_alongside(self, state: State) -> int:
        """How many of the latest moves belong to this same turn, and need not have been seen."""
        return 0

    def can_still_win(self, state: State, seat: int) -> bool:
        """If not, the other side's running out of time is a draw."""
        return True


class OpenGame(TableGame[State, State]):
    """A game with nothing hidden."""

    def view(self, state: State, seat: int) -> State:
        return state


def won(seat: int, why: str) -> TableOutcome:
    return TableOutcome(winners=(seat,), why=why)


def drawn(why: str) -> TableOutcome:
    return TableOutcome(winners=(), why=why)


def highest(scores: Sequence[int], why: str) -> TableOutcome:
    """The top score wins, and a tie for it is a draw."""
    best = max(scores)
    return won(scores.index(best), why) if scores.count(best) == 1 else drawn("Level at the top")


def is_third_time(seen: Sequence[int]) -> bool:
    """Whether the last of these positions has now come up three times."""
    return bool(seen) and seen.count(seen[-1]) >= 3


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
