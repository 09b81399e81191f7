"""A free duel of two dice each, rolled under cups: "35". The higher total takes the round."""

from random import Random

from chalicelib.tables.rules.contract import Told
from chalicelib.tables.rules.duel import RoomDuel, RoomDuelState


class DiceDuel(RoomDuel):
    def moves(self, state: RoomDuelState) -> list[str]:
        return ["roll"]

    def made(self, move: str, dice: Random) -> str:
        return f"{dice.randint(1, 6)}{dice.randint(1, 6)}"

    def beats(self, one: str, other: str) -> bool:
        return _total(one) > _total(other)

    def tell(self, before: RoomDuelState, move: str, after: RoomDuelState) -> Told:
        if after.rounds == before.rounds:
            return Told("rolled", "dice")
        own, other = after.shown[before.seat], after.shown[1 - before.seat]
        return Told(f"rolled {_total(own)} against {_total(other)}", "dice")


def _total(roll: str) -> int:
    return sum(map(int, roll))


RULES = DiceDuel()
