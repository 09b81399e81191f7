"""Four ten-minute quarters, possession by possession, and overtime if they end level."""

from chalicelib.sports.rules.booth import Booth, Report
from chalicelib.sports.rules.fixtures import Side, other

_QUARTER_POSSESSIONS = 36
_OVERTIME_POSSESSIONS = 12
_BANNERS = {"dunk": "Slam!", "three": "Three!"}


def play(booth: Booth) -> Report:
    booth.clock = "Q1 10:00"
    side = booth.either()
    booth.call("start", side)
    for quarter in range(1, 5):
        _period(booth, f"Q{quarter}", side, _QUARTER_POSSESSIONS, minutes=10)
        side = other(side)
        if quarter < 4:
            booth.clock = f"End of Q{quarter}"
            booth.call("break", "home", seconds=4, banner=booth.clock)
    if booth.lead("home"):
        return booth.finish_on_score("Final")
    booth.call("overtime", side, banner="Overtime!")
    _period(booth, "OT", side, _OVERTIME_POSSESSIONS, minutes=3)
    if booth.lead("home"):
        return booth.finish_on_score("After overtime")
    # The schedule has no room for a second overtime, so the next basket wins.
    side = booth.either()
    booth.score[side] += 2
    booth.call("jumper", side, upfield=80, banner="Sudden death!")
    return booth.finish_on_score("Sudden death")


def _period(booth: Booth, name: str, side: Side, possessions: int, minutes: int) -> None:
    for left in reversed(range(possessions)):
        seconds_left = int((left + booth.dice.random()) * minutes * 60 / possessions)
        booth.clock = f"{name} {seconds_left // 60}:{seconds_left % 60:02d}"
        kind, points = _possession(booth, side)
        booth.score[side] += points
        is_deep = kind in ("three", "long_miss")
        booth.call(
            kind,
            side,
            seconds=2,
            upfield=booth.dice.randint(63, 68) if is_deep else booth.dice.randint(78, 88),
            y=booth.dice.randint(15, 85) if is_deep else booth.dice.randint(35, 65),
            banner=_BANNERS.get(kind, ""),
        )
        side = other(side)


def _possession(booth: Booth, side: Side) -> tuple[str, int]:
    # Leaders rest their starters, which pulls a margin back as it does in real games.
    touch = 0.012 * booth.edge(side) - 0.002 * booth.lead(side) + 0.015 * (side == "home")
    match booth.one_of(deep=33, close=46, foul=10, turnover=11):
        case "deep":
            return ("three", 3) if booth.happens(0.39 + touch) else ("long_miss", 0)
        case "close" if booth.happens(0.6 + touch):
            return booth.one_of(layup=4, jumper=4, dunk=2), 2
        case "close":
            return booth.one_of(miss=4, blocked=1), 0
        case "foul":
            made = booth.happens(0.76) + booth.happens(0.76)
            return ("no_throws", "one_throw", "two_throws")[made], made
    return "turnover", 0
