"""What a table game is. The service knows games only through this."""

from abc import ABC, abstractmethod
from enum import IntEnum
from random import Random
from typing import ClassVar, Generic, Literal, TypeVar

from chalicelib.core.schema import Schema

State = TypeVar("State", bound=Schema)
View = TypeVar("View", bound=Schema)


class Strength(IntEnum):
    EASY = 1
    FAIR = 2
    HARD = 3


class Outcome(Schema):
    # The seats that won. Nobody wins a draw.
    winners: tuple[int, ...]
    why: str


class TableGame(ABC, Generic[State, View]):
    """Seats are numbered from 0, and a move is a short string. Chance comes only from `dice`."""

    id: ClassVar[str]
    name: ClassVar[str]
    category: ClassVar[Literal["Board", "Cards"]]
    how_to: ClassVar[str]
    most_seats: ClassVar[int] = 2
    # Whether a stronger computer wins clearly more often.
    skill_counts: ClassVar[bool] = True

    @abstractmethod
    def setup(self, seats: int, dice: Random) -> State: ...

    @abstractmethod
    def to_move(self, state: State) -> int: ...

    @abstractmethod
    def moves(self, state: State) -> list[str]:
        """The legal moves of the seat whose turn it is. Never empty before there is a result."""

    @abstractmethod
    def apply(self, state: State, move: str, dice: Random) -> State:
        """The state after a legal move."""

    @abstractmethod
    def view(self, state: State, seat: int) -> View:
        """All that this seat may know, and nothing more."""

    @abstractmethod
    def result(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def choose(self, view: View, moves: list[str], strength: Strength, dice: Random) -> str:
        """The computer's move. It gets a view, so it cannot see a hidden card."""
