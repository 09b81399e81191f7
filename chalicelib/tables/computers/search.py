"""Looking ahead in a two-sided game with nothing hidden."""

from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

Position = TypeVar("Position")
Move = TypeVar("Move")

WIN = 1_000_000


class _OutOfPositions(Exception):
    pass


@dataclass
class Search(Generic[Position, Move]):
    """Alpha-beta, deepening until it has seen `positions`. A count, unlike a timer, repeats."""

    # Each move, where it leads, and whether the same side moves again. Empty when the game is over.
    children: Callable[[Position], Iterable[tuple[Move, Position, bool]]]
    # What a position is worth to the side to move.
    worth: Callable[[Position], int]
    positions: int
    # The moves to follow past the depth, so that no exchange is judged half way through.
    captures: Callable[[Position], Iterable[tuple[Move, Position, bool]]] | None = None

    def best(self, start: Position, depth: int, dice: Random, avoid: Container[Move] = ()) -> Move:
        choices = list(self.children(start))
        choices = [choice for choice in choices if choice[0] not in avoid] or choices
        dice.shuffle(choices)
        with suppress(_OutOfPositions):
            for reach in range(depth if len(choices) > 1 else 0):
                self._bring_best_forward(choices, reach)
        return choices[0][0]

    def _bring_best_forward(self, choices: list[tuple[Move, Position, bool]], depth: int) -> None:
        # The best so far is tried first, so a pass that is cut short has still only improved on it.
        floor = -2 * WIN
        for index, (_, position, again) in enumerate(list(choices)):
            value = self._after(position, again, depth, floor, 2 * WIN)
            if value > floor:
                floor = value
                choices.insert(0, choices.pop(index))

    def _after(self, position: Position, again: bool, depth: int, floor: int, ceiling: int) -> int:
        if again:
            return self._value(position, depth, floor, ceiling)
        return -self._value(position, depth, -ceiling, -floor)

    def _value(self, position: Position, depth: int, floor: int, ceiling: int) -> int:
        self.positions -= 1
        if self.positions < 0:
            raise _OutOfPositions
        if depth > 0:
            options = self.children(position)
            best = -2 * WIN
        else:
            best = self.worth(position)
            options = self.captures(position) if self.captures and best < ceiling else ()
        for _, child, again in options:
            best = max(best, self._after(child, again, depth - 1, max(floor, best), ceiling))
            if best >= ceiling:
                break
        if best > -2 * WIN:
            return best
        worth = self.worth(position)
        # A win is better the sooner it comes, and a loss the later.
        return worth + depth * (worth // WIN) if abs(worth) == WIN else worth
