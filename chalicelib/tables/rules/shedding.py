"""What dominoes, Whot and crazy eights share: hands to get rid of, scored up to a target.

Whoever goes out scores what the others still hold. When play is blocked, the lightest hand scores
the amount by which each other hand is heavier.
"""

from abc import abstractmethod
from random import Random
from typing import Any, NamedTuple, Self, TypeVar

from pydantic import Field

from chalicelib.tables.rules.cards import Cards, Dealt, HandView
from chalicelib.tables.rules.contract import (
    DEAL,
    TableGame,
    TableOutcome,
    Told,
    highest,
    replaced,
)

TARGET = 100


class Sighting(NamedTuple):
    """One change to a hand, as everybody saw it."""

    seat: int
    played: str = ""
    drew: int = 0
    # The suits, numbers or shapes that the seat was called on to follow, and did not.
    lacked: tuple[str, ...] = ()


class SheddingState(Dealt):
    scores: tuple[int, ...] = ()
    hand_number: int = 1
    sightings: tuple[Sighting, ...] = ()
    # Between hands: everybody's cards, who took the hand, and for how many points.
    shown: tuple[Cards, ...] = ()
    taker: int | None = None
    taken: int = 0

    def noting(self, sighting: Sighting) -> Self:
        return self.but(sightings=(*self.sightings, sighting))

    def playing(self, card: str) -> Self:
        return self.without(card).noting(Sighting(self.seat, played=card))

    def picking(self, seat: int, count: int, lacked: tuple[str, ...] = ()) -> Self:
        drew = min(count, len(self.stock))
        return self.drawing(seat, drew).noting(Sighting(seat, drew=drew, lacked=lacked))

    def known_to(self, seat: int) -> dict[str, Any]:
        """The fields of a `SheddingView`."""
        public = ("seat", "scores", "hand_number", "sightings", "shown", "taker", "taken")
        return super().known_to(seat) | {name: getattr(self, name) for name in public}


class SheddingView(HandView):
    seat: int
    scores: tuple[int, ...]
    target: int = TARGET
    hand_number: int
    shown: tuple[Cards, ...]
    taker: int | None
    taken: int
    # The computer's memory. A player has their own, so it is not sent.
    sightings: tuple[Sighting, ...] = Field(exclude=True)

    @property
    def next_seat(self) -> int:
        return (self.seat + 1) % len(self.hand_sizes)


State = TypeVar("State", bound=SheddingState)
View = TypeVar("View", bound=SheddingView)


class SheddingGame(TableGame[State, View]):
    @abstractmethod
    def new_hand(self, seats: int, leader: int, dice: Random) -> State: ...

    @abstractmethod
    def plays(self, state: State) -> list[str]: ...

    @abstractmethod
    def play(self, state: State, move: str, dice: Random) -> State: ...

    @abstractmethod
    def tell_play(self, before: State, move: str, after: State) -> Told: ...

    @abstractmethod
    def is_blocked(self, state: State) -> bool: ...

    @abstractmethod
    def points(self, card: str) -> int: ...

    def setup(self, seats: int, dice: Random) -> State:
        return self.new_hand(seats, 0, dice).but(scores=(0,) * seats)

    def moves(self, state: State) -> list[str]:
        return [DEAL] if state.between_hands else self.plays(state)

    def apply(self, state: State, move: str, dice: Random) -> State:
        seats = len(state.hands)
        if move == DEAL:
            dealt = self.new_hand(seats, state.hand_number % seats, dice)
            return dealt.but(scores=state.scores, hand_number=state.hand_number + 1)
        after = self.play(state, move, dice)
        if () in after.hands or self.is_blocked(after):
            # A shared phone stays in the same hands for the count.
            return self._counted(after).but(seat=state.seat)
        return after

    def tell(self, before: State, move: str, after: State) -> Told:
        if move == DEAL:
            return Told("called for the next hand", "draw")
        told = self.tell_play(before, move, after)
        if not after.between_hands:
            return told
        ending = " and went out" if () in after.hands else ". Play is blocked"
        return Told(told.words + ending, "score")

    def result(self, state: State) -> TableOutcome | None:
        best = max(state.scores)
        return highest(state.scores, f"First to {TARGET}, with {best}") if best >= TARGET else None

    def _counted(self, state: State) -> State:
        held = [sum(map(self.points, hand)) for hand in state.hands]
        state = state.but(between_hands=True, shown=state.hands)
        if () in state.hands:
            taker = state.hands.index(())
        elif held.count(min(held)) == 1:
            taker = held.index(min(held))
        else:
            return state
        taken = sum(points - held[taker] for points in held)
        scores = replaced(state.scores, taker, state.scores[taker] + taken)
        return state.but(scores=scores, taker=taker, taken=taken)
