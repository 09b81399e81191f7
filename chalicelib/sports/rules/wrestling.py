"""Freestyle: two periods, won by a pin, a lead of ten, or points. Level goes to the last scorer."""

from chalicelib.sports.rules.booth import Booth, Report
from chalicelib.sports.rules.fixtures import Side, other

_PERIOD_SECONDS = 180
_SPELL_SECONDS = 5
_WINNING_LEAD = 10
_FRESH = 80
_POINTS = {"push_out": 1, "takedown": 2, "throw": 4}
_BANNERS = {"push_out": "Out! +1", "takedown": "Takedown +2", "throw": "Big throw +4"}


def play(booth: Booth) -> Report:
    form = booth.dice.uniform(-0.15, 0.15)
    home_share = 0.5 + form + 0.03 * (booth.edge("home") - booth.edge("away"))
    last_scorer = booth.either()
    booth.clock = "P1 3:00"
    booth.call("start", "home")
    for period in (1, 2):
        for left in reversed(range(0, _PERIOD_SECONDS, _SPELL_SECONDS)):
            booth.clock = f"P{period} {left // 60}:{left % 60:02d}"
            side = booth.either(home_share)
            move = _spell(booth, side)
            if move in _POINTS:
                last_scorer = side
            if move in ("takedown", "throw") and _pins(booth, side):
                return booth.finish(side, "By a pin")
            if booth.lead(side) >= _WINNING_LEAD:
                return booth.finish(side, "Ten points clear")
        if period == 1:
            booth.call("break", "home", seconds=6, banner="The break")
    if booth.lead("home"):
        return booth.finish_on_score("On points")
    return booth.finish(last_scorer, "Level: last to score wins")


def _spell(booth: Booth, side: Side) -> str:
    move = booth.one_of(circle=26, tie=30, sprawl=19, drive=15, push_out=3, takedown=6, throw=1)
    points = _POINTS.get(move, 0)
    booth.score[side] += points
    booth.energy[other(side)] = max(booth.energy[other(side)] - 1 - 3 * points, 5)
    upfield = 76 if move == "push_out" else booth.dice.randint(40, 62)
    booth.call(move, side, upfield=upfield, banner=_BANNERS.get(move, ""))
    return move


def _pins(booth: Booth, side: Side) -> bool:
    if not booth.happens(0.35):
        return False
    booth.call("hold", side, seconds=2)
    # A fresh wrestler always escapes, so a ticket never buys a five-second bout.
    if booth.happens((_FRESH - booth.energy[other(side)]) / 200):
        booth.call("pin", side, banner="Pinned!")
        return True
    booth.call("escape", other(side), seconds=2)
    return False
