"""One game of backgammon, with no doubling cube. A move plays one die: "13-8"."""

from collections.abc import Iterator
from functools import cache
from random import Random

from chalicelib.tables.rules.contract import OpenGame, Strength, TableOutcome, TableState, won

# Each side counts the points its own way, from 24 down to 1: my point p is their 25 - p.
OFF, BAR = 0, 25
_START = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(point, 0) for point in range(26))
# Of the 36 rolls, how many reach each distance on an open board.
_SHOTS = (0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3)

Side = tuple[int, ...]
# The checkers of the side to move, then the other side's.
Sides = tuple[Side, Side]
Dice = tuple[int, ...]


class BackgammonBoard(TableState):
    checkers: tuple[Side, Side] = (_START, _START)
    roll: Dice = ()
    # The dice still to play. With none, the mover must roll.
    left: Dice = ()
    # The seat that moved last, and from where to where.
    last: tuple[int, int, int] | None = None

    def sides(self) -> Sides:
        return self.checkers[self.seat], self.checkers[1 - self.seat]


class Backgammon(OpenGame[BackgammonBoard]):
    state_type = BackgammonBoard

    def setup(self, seats: int, dice: Random) -> BackgammonBoard:
        # Each side throws one die, and the higher plays both.
        roll = tuple(dice.sample(range(1, 7), 2))
        return BackgammonBoard(seat=roll.index(max(roll)), roll=roll, left=roll)

    def moves(self, state: BackgammonBoard) -> list[str]:
        return list(_plays(state.sides(), state.left)) if state.left else ["roll"]

    def apply(self, state: BackgammonBoard, move: str, dice: Random) -> BackgammonBoard:
        if move == "roll":
            roll = (dice.randint(1, 6), dice.randint(1, 6))
            state = state.but(roll=roll, left=roll * 2 if roll[0] == roll[1] else roll)
        else:
            sides, left = _plays(state.sides(), state.left)[move]
            last = (state.seat, *map(int, move.split("-")))
            state = state.but(checkers=sides[::-1] if state.seat else sides, left=left, last=last)
        return (
            state
            if _playable(state.sides(), state.left)
            else state.but(seat=1 - state.seat, left=())
        )

    def tell(self, before: BackgammonBoard, move: str, after: BackgammonBoard) -> str:
        if move == "roll":
            stuck = "" if after.left else ", and cannot move"
            return f"rolled {after.roll[0]} and {after.roll[1]}{stuck}"
        if after.checkers[1 - before.seat] != before.checkers[1 - before.seat]:
            return "hit a checker"
        return "bore off" if move.endswith(f"-{OFF}") else "moved"

    def result(self, state: BackgammonBoard) -> TableOutcome | None:
        for seat, side in enumerate(state.checkers):
            if side[OFF] == 15:
                loser = state.checkers[1 - seat]
                if loser[OFF]:
                    return won(seat, "All fifteen borne off")
                return won(seat, "A backgammon" if any(loser[19:]) else "A gammon")
        return None

    def choose(
        self, view: BackgammonBoard, moves: list[str], strength: Strength, dice: Random
    ) -> str:
        if strength is Strength.EASY or len(moves) == 1:
            return dice.choice(moves)

        @cache
        def best_ending(sides: Sides, left: Dice) -> float:
            endings = [best_ending(*after) for after in _plays(sides, left).values()]
            return max(endings) if endings else _worth(sides, strength is Strength.HARD)

        plays = _plays(view.sides(), view.left)
        return max(moves, key=lambda move: best_ending(*plays[move]))


def _steps(sides: Sides, die: int) -> Iterator[tuple[int, int]]:
    mine, theirs = sides
    occupied = [BAR] if mine[BAR] else [point for point in range(24, 0, -1) if mine[point]]
    for start in occupied:
        if start > die:
            if theirs[BAR - start + die] < 2:
                yield start, start - die
        elif occupied[0] <= 6 and start in (die, occupied[0]):
            yield start, OFF


def _after(sides: Sides, start: int, end: int) -> Sides:
    mine, theirs = map(list, sides)
    mine[start] -= 1
    mine[end] += 1
    if end != OFF and theirs[BAR - end]:
        theirs[BAR - end] = 0
        theirs[BAR] += 1
    return tuple(mine), tuple(theirs)


def _options(sides: Sides, left: Dice) -> Iterator[tuple[int, str, Sides, Dice]]:
    for die in sorted(set(left), reverse=True):
        rest = left[1:] if left[0] == die else left[:-1]
        for start, end in _steps(sides, die):
            yield die, f"{start}-{end}", _after(sides, start, end), rest


def _playable(sides: Sides, left: Dice) -> int:
    """The most of these dice that can be played."""
    most = 0
    for _, _, after, rest in _options(sides, left):
        most = max(most, 1 + _playable(after, rest))
        if most == len(left):
            break
    return most


def _plays(sides: Sides, left: Dice) -> dict[str, tuple[Sides, Dice]]:
    """As many dice as possible must be played, and if only one of two can be, the higher."""
    options = list(_options(sides, left))
    # The order of a double's steps cannot change how many there are.
    if options and len(set(left)) == 2:
        both = [option for option in options if _playable(option[2], option[3])]
        options = both or [option for option in options if option[0] == options[0][0]]
    return {move: (after, rest) for _, move, after, rest in options}


def _worth(sides: Sides, is_careful: bool) -> float:
    mine, theirs = sides
    pips = sum(point * (theirs[point] - mine[point]) for point in range(26))
    worth = pips + 3.0 * mine[OFF] - 0.6 * sum(mine[7:])
    last_of_theirs = BAR - max(point for point in range(26) if theirs[point])
    for point in range(last_of_theirs + 1, BAR):
        if mine[point] > 1:
            worth += 7 if is_careful and 4 <= point <= 7 else 3
        elif mine[point] and is_careful:
            reach = range(1, min(point, 12) + 1)
            shots = sum(_SHOTS[gap] for gap in reach if theirs[BAR - point + gap])
            worth -= min(shots, 27) / 36 * (BAR - point + 6)
    return worth + 3 * theirs[BAR]


RULES = Backgammon()
