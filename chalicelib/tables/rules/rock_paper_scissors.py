"""A free duel of rock, paper, scissors. A throw stays hidden until the other is made."""

from random import Random

from chalicelib.tables.rules.contract import Told
from chalicelib.tables.rules.duel import RoomDuel, RoomDuelState

_BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class RockPaperScissors(RoomDuel):
    def moves(self, state: RoomDuelState) -> list[str]:
        return list(_BEATS)

    def made(self, move: str, dice: Random) -> str:
        return move

    def beats(self, one: str, other: str) -> bool:
        return _BEATS[one] == other

    def tell(self, before: RoomDuelState, move: str, after: RoomDuelState) -> Told:
        if after.rounds == before.rounds:
            return Told("picked a throw")
        return Told(f"threw {move} against {after.shown[1 - before.seat]}", "score")


RULES = RockPaperScissors()
