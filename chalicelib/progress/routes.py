from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.progress import standings, streaks
from chalicelib.progress.leaderboard import Ranked
from chalicelib.progress.standings import Measure, Period
from chalicelib.progress.streaks import StreakView


class Leaders(Schema):
    rows: list[Ranked]


class OwnScore(Schema):
    score: int


@route("GET", "/api/streak")
def read_streak(work: Work, player: SignedIn) -> StreakView:
    """Your streak, its last week, and the rewards ahead."""
    return streaks.view(work, player.id)


@route("GET", "/api/public/leaders/{measure}/{period}", cache_seconds=10)
def read_leaders(work: Work, measure: Measure, period: Period) -> Leaders:
    """The best 20 of this hour, this day or all time."""
    return Leaders(rows=standings.board(measure, period, work.round).top(work))


@route("GET", "/api/leaders/{measure}/{period}/mine")
def read_own_score(work: Work, player: SignedIn, measure: Measure, period: Period) -> OwnScore:
    """Your own score on a leaderboard, however far down it is."""
    board = standings.board(measure, period, work.round)
    return OwnScore(score=board.score_of(work, player.id) or 0)
