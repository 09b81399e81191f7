"""The town's own leaderboards: four measures, each for the hour, the day and all time."""

from typing import Literal, get_args

from chalicelib.core.clock import DAY, HOUR, day_at
from chalicelib.core.work import Work
from chalicelib.progress.leaderboard import Board
from chalicelib.progress.models import BoardRow

Measure = Literal["duels", "prizes", "wages", "places"]
Period = Literal["hour", "day", "all"]


def board(measure: Measure, period: Period, round_number: int) -> Board:
    starts_at = round_number * HOUR
    if period == "all":
        return Board(f"{measure}/all")
    number = round_number if period == "hour" else day_at(starts_at)
    return Board(f"{measure}/{period}/{number}", expires_at=starts_at + 2 * DAY)


def count(work: Work, player_id: str, measure: Measure, points: int, round_number: int) -> None:
    if not points:
        return
    boards = [board(measure, period, round_number) for period in get_args(Period)]
    work.want(*(BoardRow.key(each.name, player_id) for each in boards))
    for each in boards:
        each.add(work, player_id, points)
