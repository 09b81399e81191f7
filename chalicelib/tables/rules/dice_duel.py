"""A free duel of two dice each. The higher total takes the round."""

from random import Random

from chalicelib.tables.rules.contract import (
    OpenGame,
    Strength,
    TableOutcome,
    TableState,
    highest,
    replaced,
)


class DiceRound(TableState):
    points: tuple[int, ...] = (0, 0)
    rolls: tuple[tuple[int, int], ...] = ()


class DiceDuel(OpenGame[DiceRound]):
    state_type = DiceRound

    def setup(self, seats: int, dice: Random) -> DiceRound:
        return DiceRound()

    def moves(self, state: DiceRound) -> list[str]:
        return ["roll"]

    def apply(self, state: DiceRound, move: str, dice: Random) -> DiceRound:
        roll = (dice.randint(1, 6), dice.randint(1, 6))
        if state.seat == 0:
            return DiceRound(seat=1, points=state.points, rolls=(roll,))
        points, lead = state.points, sum(roll) - sum(state.rolls[0])
        if lead:
            winner = int(lead > 0)
            points = replaced(points, winner, points[winner] + 1)
        return DiceRound(points=points, rolls=(*state.rolls, roll))

    def tell(self, before: DiceRound, move: str, after: DiceRound) -> str:
        return f"rolled {sum(after.rolls[-1])}"

    def result(self, state: DiceRound) -> TableOutcome | None:
        return highest(state.points, "First to two") if max(state.points) == 2 else None

    def choose(self, view: DiceRound, moves: list[str], strength: Strength, dice: Random) -> str:
        return "roll"


RULES = DiceDuel()
