"""Nine men's morris by search: men, then room to move."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.search import WIN, Search
from chalicelib.tables.rules.nine_mens_morris import (
    NEIGHBOURS,
    MorrisBoard,
    Position,
    children,
    find,
)

_DEPTHS = {Strength.EASY: 1, Strength.FAIR: 3, Strength.HARD: 8}


def choose(view: MorrisBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    return Search(children, _worth, positions=14_000).best(view.position, _DEPTHS[strength], dice)


def _worth(position: Position) -> int:
    points, in_hand, seat, taking = position
    freedom = {"0": 0, "1": 0}
    for at in find(points, "."):
        for neighbour in NEIGHBOURS[at]:
            if points[neighbour] != ".":
                freedom[points[neighbour]] += 1
    men, mine, theirs = position.men(seat), freedom[str(seat)], freedom[str(1 - seat)]
    if men < 3 or not (mine or taking or in_hand[seat] or men == 3):
        return -WIN
    return 20 * (men + taking - position.men(1 - seat)) + mine - theirs
