"""What a computer player is."""

from enum import IntEnum
from random import Random
from typing import Any, Protocol


class Strength(IntEnum):
    EASY = 1
    FAIR = 2
    HARD = 3


class Computer(Protocol):
    def choose(self, view: Any, moves: list[str], strength: Strength, dice: Random) -> str:
        """One of `moves`. It gets a view and never the state, so it cannot see a hidden card."""
