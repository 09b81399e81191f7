"""Backgammon. Easy moves at random, fair races and hits, and hard also counts shots and doubles."""

from functools import cache
from math import erf, exp, sqrt
from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.rules.backgammon import BackgammonBoard
from chalicelib.tables.rules.checkers import BAR, OFF, Dice, Side, Sides, plays

# Of the 36 rolls, how many reach each distance on an open board.
_SHOTS = (0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3)
# The leader's chance of the match, by the points that each side still needs.
_MATCH_CHANCES = {(1, 2): 0.68, (1, 3): 0.75, (2, 3): 0.6}
# It doubles a little before the other side should drop, or the chance would pass.
_DOUBLING_WINDOW = 0.08


def choose(view: BackgammonBoard, moves: list[str], strength: Strength, dice: Random) -> str:
    if view.doubled:
        will_take = strength is Strength.EASY or (
            1 - _chance_on_roll(view.sides()[::-1]) >= _take_point(view, view.seat)
        )
        return "take" if will_take else "drop"
    if "double" in moves:
        return "double" if strength is Strength.HARD and _should_double(view) else "roll"
    if strength is Strength.EASY or len(moves) == 1:
        return dice.choice(moves)

    @cache
    def best_ending(sides: Sides, left: Dice) -> float:
        endings = [best_ending(*after) for after in plays(sides, left).values()]
        return max(endings) if endings else _worth(sides, strength is Strength.HARD)

    options = plays(view.sides(), view.left)
    return max(moves, key=lambda move: best_ending(*options[move]))


def _should_double(view: BackgammonBoard) -> bool:
    other = 1 - view.seat
    # If losing this game loses the match anyway, doubling risks nothing.
    if view.scores[other] + view.cube >= view.target:
        return True
    return _chance_on_roll(view.sides()) >= 1 - _take_point(view, other) - _DOUBLING_WINDOW


def _take_point(view: BackgammonBoard, seat: int) -> float:
    """The least chance of this game with which a doubled seat does better to play on."""
    mine, theirs = view.target - view.scores[seat], view.target - view.scores[1 - seat]
    dropped = _match_chance(mine, theirs - view.cube)
    won, lost = (
        _match_chance(mine - 2 * view.cube, theirs),
        _match_chance(mine, theirs - 2 * view.cube),
    )
    return (dropped - lost) / (won - lost)


def _match_chance(mine: int, theirs: int) -> float:
    if mine > theirs:
        return 1 - _match_chance(theirs, mine)
    return 1.0 if mine <= 0 else _MATCH_CHANCES.get((mine, theirs), 0.5)


def _chance_on_roll(sides: Sides) -> float:
    mine, theirs = sides
    if _rearmost(mine) + _rearmost(theirs) < BAR:
        # A plain race. Being on roll is worth four pips.
        lead, length = _pips(theirs) - _pips(mine) + 4, _pips(theirs) + _pips(mine) - 4
        return 0.5 + erf(lead / sqrt(max(length, 1)) / 1.9) / 2
    edge = _pips(theirs) - _pips(mine) + 4 + _shape(sides, 0.4) - _shape(sides[::-1], 1)
    return 1 / (1 + exp(-edge / 36))


def _pips(side: Side) -> int:
    return sum(point * count for point, count in enumerate(side))


def _rearmost(side: Side) -> int:
    return max(point for point, count in enumerate(side) if count)


def _worth(sides: Sides, is_careful: bool) -> float:
    mine, theirs = sides
    race = _pips(theirs) - _pips(mine) + 3.0 * mine[OFF] - 0.6 * sum(mine[7:])
    if is_careful:
        return race + _shape(sides, 1)
    contact = mine[BAR - _rearmost(theirs) + 1 : BAR]
    return race + 3 * sum(count > 1 for count in contact) + 3 * theirs[BAR]


def _shape(sides: Sides, fear: float) -> float:
    """What a side's points, less its blots, are worth in pips."""
    mine, theirs = sides
    worth = 3.0 * theirs[BAR]
    for point in range(BAR - _rearmost(theirs) + 1, BAR):
        if mine[point] > 1:
            worth += 7 if 4 <= point <= 7 else 3
        elif mine[point]:
            reach = range(1, min(point, 12) + 1)
            shots = sum(_SHOTS[gap] for gap in reach if theirs[BAR - point + gap])
            worth -= fear * min(shots, 27) / 36 * (BAR - point + 6)
    return worth
