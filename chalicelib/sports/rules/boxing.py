"""Ten rounds on the ten-point must system. Punches drain energy, and a drained boxer falls."""

from chalicelib.sports.rules.booth import Booth, Report
from chalicelib.sports.rules.fixtures import Side, other

_ROUNDS = 10
_EXCHANGES = 9
_DAMAGE = {"jab": 2, "body": 4, "cross": 5, "hook": 7, "uppercut": 9}
_HEAVY = 5
_RECOVERY = 6
_ROOM_TO_FALL = 40
# With no more than this, the longest fight still ends inside its slot.
_MOST_KNOCKDOWNS = 3


def play(booth: Booth) -> Report:
    form = booth.dice.uniform(-0.14, 0.14)
    home_share = 0.5 + form + 0.018 * (booth.edge("home") - booth.edge("away"))
    falls: list[Side] = []
    for number in range(1, _ROUNDS + 1):
        booth.clock = f"Round {number}"
        if number == 1:
            booth.call("start", "home")
        if winner := _round(booth, home_share, falls):
            return booth.finish(winner, f"Knockout in round {number}")
    return booth.finish_on_score("On points")


def _round(booth: Booth, home_share: float, falls: list[Side]) -> Side | None:
    """Box one round, and return the winner if it ends the fight."""
    earlier_falls = len(falls)
    landed: dict[Side, int] = {"home": 0, "away": 0}
    for _ in range(_EXCHANGES):
        side = booth.either(home_share)
        damage = _exchange(booth, side)
        landed[side] += damage
        hurt = 1 - booth.energy[other(side)] / 100
        if damage < _HEAVY or not booth.happens(0.015 + 0.2 * hurt**2):
            continue
        falls.append(other(side))
        booth.call("knockdown", side, upfield=_ROOM_TO_FALL, banner="Down!")
        if falls.count(other(side)) == _MOST_KNOCKDOWNS or booth.happens(0.2 + 0.5 * hurt):
            booth.call("knockout", side, upfield=_ROOM_TO_FALL, banner="Knockout!")
            return side
        booth.call("rises", other(side), seconds=2)
    _mark(booth, landed, falls[earlier_falls:])
    return None


def _exchange(booth: Booth, side: Side) -> int:
    kind = booth.one_of(jab=24, body=11, cross=12, hook=9, uppercut=4, slip=18, guard=16, clinch=6)
    damage = _DAMAGE.get(kind, 0)
    booth.energy[other(side)] = max(booth.energy[other(side)] - damage, 5)
    booth.call(kind, side, upfield=booth.dice.randint(42, 66))
    return damage


def _mark(booth: Booth, landed: dict[Side, int], falls: list[Side]) -> None:
    def merit(side: Side) -> tuple[int, int, float]:
        return -falls.count(side), landed[side], booth.dice.random()

    winner = max(landed, key=merit)
    booth.score[winner] += 10
    booth.score[other(winner)] += 9 - falls.count(other(winner)) + falls.count(winner)
    for side in landed:
        booth.energy[side] = min(booth.energy[side] + _RECOVERY, 100)
    booth.call("break", winner, banner="The bell")
