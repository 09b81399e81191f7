"""Looking ahead in a two-sided game with nothing hidden."""

from collections.abc import Callable, Iterable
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

    def best(self, start: Position, depth: int, dice: Random) -> Move:
        choices = list(self.children(start))
        dice.shuffle(choices)
        try:
            for reach in range(depth):
                choices.insert(0, choices.pop(self._best_index(choices, reach)))
        except _OutOfPositions:
            pass
        return choices[0][0]

    def _best_index(self, choices: list[tuple[Move, Position, bool]], depth: int) -> int:
        best, floor = 0, -2 * WIN
        for index, (_, position, again) in enumerate(choices):
            value = self._after(position, again, depth, floor, 2 * WIN)
            if value > floor:
                best, floor = index, value
        return best

    def _after(self, position: Position, again: bool, depth: int, floor: int, ceiling: int) -> int:
        if again:
            return self._value(position, depth, floor, ceiling)
        return -self._value(position, depth, -ceiling, -floor)

    def _value(self, position: Position, depth: int, floor: int, ceiling: int) -> int:
        self.positions -= 1
        if self.positions < 0:
            raise _OutOfPositions
        is_leaf = True
        for _, child, again in self.children(position) if depth else ():
            is_leaf = False
            floor = max(floor, self._after(child, again, depth - 1, floor, ceiling))
            if floor >= ceiling:
                break
        if not is_leaf:
            return floor
        worth = self.worth(position)
        # A win is better the sooner it comes, and a loss the later.
        return worth + depth * (worth // WIN) if abs(worth) == WIN else worth
