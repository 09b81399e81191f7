"""A backgammon match to three points, with the cube, gammons and the Crawford rule."""

from random import Random

from chalicelib.tables.rules.checkers import (
    CHECKERS,
    OFF,
    START,
    Dice,
    Side,
    Sides,
    playable,
    plays,
)
from chalicelib.tables.rules.contract import (
    DEAL,
    OpenGame,
    TableOutcome,
    TableState,
    Told,
    counted,
    highest,
    replaced,
)

MATCH_POINTS = 3
_WINS = {1: "the game", 2: "a gammon", 3: "a backgammon"}


class BackgammonBoard(TableState):
    checkers: tuple[Side, Side] = (START, START)
    roll: Dice = ()
    # The dice still to play. With none, the mover must roll or double.
    left: Dice = ()
    # Each step of the latest turn: the seat, and from where to where.
    last: tuple[tuple[int, int, int], ...] = ()
    scores: tuple[int, ...] = (0, 0)
    target: int = MATCH_POINTS
    cube: int = 1
    # None while either side may double.
    cube_owner: int | None = None
    # The other side has doubled, and the mover must take or drop.
    doubled: bool = False
    # The one game without the cube, which follows a side's first coming within a point.
    crawford: bool = False
    # Between games: who took the last one, and for how many points.
    taker: int | None = None
    taken: int = 0

    def sides(self) -> Sides:
        return self.checkers[self.seat], self.checkers[1 - self.seat]

    @property
    def may_double(self) -> bool:
        # A cube that already wins the mover the match is dead.
        is_live = self.scores[self.seat] + self.cube < self.target
        return is_live and not self.crawford and self.cube_owner in (None, self.seat)


class Backgammon(OpenGame[BackgammonBoard]):
    state_type = BackgammonBoard

    def setup(self, seats: int, dice: Random) -> BackgammonBoard:
        # Each side throws one die, and the higher plays both.
        roll = tuple(dice.sample(range(1, 7), 2))
        return BackgammonBoard(seat=roll.index(max(roll)), roll=roll, left=roll)

    def moves(self, state: BackgammonBoard) -> list[str]:
        if state.between_hands:
            return [DEAL]
        if state.doubled:
            return ["take", "drop"]
        if state.left:
            return list(plays(state.sides(), state.left))
        return ["roll", "double"] if state.may_double else ["roll"]

    def apply(self, state: BackgammonBoard, move: str, dice: Random) -> BackgammonBoard:
        other = 1 - state.seat
        match move:
            case "deal":
                return self.setup(2, dice).but(scores=state.scores, crawford=_is_crawford(state))
            case "double":
                return state.but(seat=other, doubled=True)
            case "take":
                return state.but(
                    seat=other, doubled=False, cube=2 * state.cube, cube_owner=state.seat
                )
            case "drop":
                return _scored(state, other, state.cube)
            case "roll":
                roll = (dice.randint(1, 6), dice.randint(1, 6))
                return _play_on(state.but(roll=roll, left=_to_play(roll)))
        sides, left = plays(state.sides(), state.left)[move]
        earlier = () if state.left == _to_play(state.roll) else state.last
        last = (*earlier, (state.seat, *map(int, move.split("-"))))
        state = state.but(checkers=sides[::-1] if state.seat else sides, left=left, last=last)
        if sides[0][OFF] == CHECKERS:
            return _scored(state, state.seat, state.cube * _multiple(sides[1]))
        return _play_on(state)

    def tell(self, before: BackgammonBoard, move: str, after: BackgammonBoard) -> Told:
        other = 1 - before.seat
        match move:
            case "deal":
                return Told("set up the next game", "dice")
            case "double":
                return Told(f"doubled to {2 * before.cube}", "chips")
            case "take":
                return Told("took the double", "chips")
            case "drop":
                return Told(f"dropped, and gave up {counted(after.taken, 'point')}", "score")
            case "roll":
                stuck = "" if after.left else ", and cannot move"
                return Told(f"rolled {after.roll[0]} and {after.roll[1]}{stuck}", "dice")
        if after.between_hands:
            win = _WINS[_multiple(after.checkers[other])]
            return Told(f"won {win}, for {counted(after.taken, 'point')}", "score")
        if after.checkers[other] != before.checkers[other]:
            return Told("hit a checker", "capture")
        return Told("bore off" if move.endswith(f"-{OFF}") else "moved")

    def result(self, state: BackgammonBoard) -> TableOutcome | None:
        if max(state.scores) < state.target:
            return None
        return highest(state.scores, f"The match, by {max(state.scores)} to {min(state.scores)}")


def _to_play(roll: Dice) -> Dice:
    return roll * 2 if len(set(roll)) == 1 else roll


def _play_on(state: BackgammonBoard) -> BackgammonBoard:
    if playable(state.sides(), state.left):
        return state
    return state.but(seat=1 - state.seat, left=())


def _multiple(loser: Side) -> int:
    """Double if the loser has borne nothing off, and triple if still on the bar or far home."""
    if loser[OFF]:
        return 1
    return 3 if any(loser[19:]) else 2


def _scored(state: BackgammonBoard, taker: int, points: int) -> BackgammonBoard:
    scores = replaced(state.scores, taker, state.scores[taker] + points)
    return state.but(
        between_hands=True, scores=scores, taker=taker, taken=points, doubled=False, left=()
    )


def _is_crawford(ended: BackgammonBoard) -> bool:
    """Whether the game that has just ended was the first to bring a side within a point."""
    within_a_point = [seat for seat in (0, 1) if ended.scores[seat] == ended.target - 1]
    return within_a_point == [ended.taker]


RULES = Backgammon()
