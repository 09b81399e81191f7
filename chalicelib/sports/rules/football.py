"""Ninety plays, one a minute. The ball is worked up the pitch until it is lost or shot."""

from chalicelib.sports.rules.booth import Booth, Report
from chalicelib.sports.rules.fixtures import Side, other

_HALF_MINUTES = 45
_HOME_EDGE = 0.7
_SHOOTING_RANGE = 70
_PENALTY_SPOT = 89


def play(booth: Booth) -> Report:
    _half(booth, "home", first_minute=1)
    booth.clock = "Half time"
    booth.call("break", "home", seconds=8, banner="Half time")
    _half(booth, "away", first_minute=_HALF_MINUTES + 1)
    return booth.finish_on_score("Full time")


def _half(booth: Booth, side: Side, first_minute: int) -> None:
    booth.clock = f"{first_minute}′"
    booth.call("start", side)
    upfield = 50
    for minute in range(first_minute + 1, first_minute + _HALF_MINUTES):
        booth.clock = f"{minute}′"
        move = _attack if upfield >= _SHOOTING_RANGE else _build
        side, upfield = move(booth, side, upfield)


def _build(booth: Booth, side: Side, upfield: int) -> tuple[Side, int]:
    y = booth.dice.randint(12, 88)
    if booth.happens(0.26 - 0.02 * _edge(booth, side)):
        kind = booth.one_of(tackle=5, booked=1)
        banner = "Yellow card" if kind == "booked" else ""
        booth.call(kind, other(side), upfield=100 - upfield, y=y, banner=banner)
        return other(side), 100 - upfield
    upfield = min(upfield + booth.dice.randint(20, 48), 86)
    booth.call("attack" if upfield >= _SHOOTING_RANGE else "pass", side, upfield=upfield, y=y)
    return side, upfield


def _attack(booth: Booth, side: Side, upfield: int) -> tuple[Side, int]:
    y = booth.dice.randint(32, 68)
    if booth.happens(0.012):
        booth.call("penalty", side, upfield=_PENALTY_SPOT, banner="Penalty!")
        upfield, y, chance = _PENALTY_SPOT, 50, 0.76
    elif booth.happens(0.15):
        booth.call("cleared", other(side), upfield=35, y=y)
        return other(side), 35
    else:
        # A side that is ahead sits back, which keeps routs as rare as they really are.
        chance = 0.09 + 0.011 * _edge(booth, side) - 0.008 * booth.lead(side)
    if booth.happens(chance):
        booth.score[side] += 1
        booth.call("goal", side, seconds=5, upfield=upfield, y=y, banner="Goal!")
        return other(side), 45
    kind = booth.one_of(save=9, miss=10, post=1)
    booth.call(kind, side, upfield=upfield, y=y, banner="Off the post!" if kind == "post" else "")
    if kind == "save" and booth.happens(0.4):
        booth.call("corner", side, seconds=2, upfield=99, y=booth.dice.choice((2, 98)))
        return side, 88
    return other(side), 25


def _edge(booth: Booth, side: Side) -> float:
    return booth.edge(side) + (_HOME_EDGE if side == "home" else -_HOME_EDGE)
