"""A free duel of rock, paper, scissors. The first throw stays hidden until the second is made."""

from random import Random

from chalicelib.tables.rules.contract import (
    Strength,
    TableGame,
    TableOutcome,
    TableState,
    highest,
    replaced,
)

_BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class ThrowsView(TableState):
    points: tuple[int, ...] = (0, 0)
    # Both throws of the last round.
    shown: tuple[str, ...] = ()


class ThrowsState(ThrowsView):
    hidden: str = ""


class RockPaperScissors(TableGame[ThrowsState, ThrowsView]):
    state_type = ThrowsState

    def setup(self, seats: int, dice: Random) -> ThrowsState:
        return ThrowsState()

    def moves(self, state: ThrowsState) -> list[str]:
        return list(_BEATS)

    def apply(self, state: ThrowsState, move: str, dice: Random) -> ThrowsState:
        if state.seat == 0:
            return ThrowsState(seat=1, points=state.points, hidden=move)
        points = state.points
        if move != state.hidden:
            winner = int(_BEATS[move] == state.hidden)
            points = replaced(points, winner, points[winner] + 1)
        return ThrowsState(points=points, shown=(state.hidden, move))

    def tell(self, before: ThrowsState, move: str, after: ThrowsState) -> str:
        return f"threw {move} against {before.hidden}" if after.shown else "has thrown"

    def view(self, state: ThrowsState, seat: int) -> ThrowsView:
        return ThrowsView(seat=state.seat, points=state.points, shown=state.shown)

    def result(self, state: ThrowsState) -> TableOutcome | None:
        return highest(state.points, "First to two") if max(state.points) == 2 else None

    def choose(self, view: ThrowsView, moves: list[str], strength: Strength, dice: Random) -> str:
        return dice.choice(moves)


RULES = RockPaperScissors()
