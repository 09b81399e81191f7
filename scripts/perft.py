"""Count the leaves of a game's move tree from the start, to compare with the published counts."""

from enum import StrEnum, auto
from random import Random
from typing import Annotated, Any

import typer

from chalicelib.tables import library
from chalicelib.tables.rules.contract import TableGame, TableState

# These games never roll.
_DICE = Random(0)


class Game(StrEnum):
    CHESS = auto()
    DRAUGHTS = auto()
    REVERSI = auto()


def leaves(rules: TableGame[Any, Any], state: TableState, depth: int) -> int:
    if depth == 0:
        return 1
    moves = rules.moves(state)
    if depth == 1:
        return len(moves)
    return sum(leaves(rules, rules.apply(state, move, _DICE), depth - 1) for move in moves)


def main(game: Game, depth: Annotated[int, typer.Argument(min=0)]) -> None:
    """Print how many ways the first DEPTH moves of GAME can go."""
    rules = library.find(game).rules
    print(leaves(rules, rules.setup(2, _DICE), depth))


if __name__ == "__main__":
    typer.run(main)
