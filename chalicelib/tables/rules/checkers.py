"""How backgammon's checkers may move. A move plays one die: "13-8"."""

from collections.abc import Iterator

# Each side counts the points its own way, from 24 down to 1: my point p is their 25 - p.
OFF, BAR = 0, 25
CHECKERS = 15
START = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(point, 0) for point in range(26))

Side = tuple[int, ...]
# The checkers of the side to move, then the other side's.
Sides = tuple[Side, Side]
Dice = tuple[int, ...]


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


def playable(sides: Sides, left: Dice) -> int:
    """The most of these dice that can be played."""
    most = 0
    for _, _, after, rest in _options(sides, left):
        most = max(most, 1 + playable(after, rest))
        if most == len(left):
            break
    return most


def plays(sides: Sides, left: Dice) -> dict[str, tuple[Sides, Dice]]:
    """As many dice as possible must be played, and if only one of two can be, the higher."""
    options = list(_options(sides, left))
    # The order of a double's steps cannot change how many there are.
    if options and len(set(left)) == 2:
        both = [option for option in options if playable(option[2], option[3])]
        options = both or [option for option in options if option[0] == options[0][0]]
    return {move: (after, rest) for _, move, after, rest in options}
