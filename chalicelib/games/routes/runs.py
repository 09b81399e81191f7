from typing import Annotated

from pydantic import Field

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import clock
from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.games import challenges, runs
from chalicelib.games.challenges import GameChallenge
from chalicelib.games.rules import MOST_TICKS, Change
from chalicelib.games.runs import RunResult, StartedRun

# Room for a change of controls on every tick of the longest run.
_LOG_BYTES = 1_500_000
_FINISHES = Limit("finish_run", 120, 10 * clock.MINUTE)
_CHALLENGES = Limit("game_challenge", 20, 10 * clock.MINUTE)


class NewRun(Schema):
    game: Id
    challenge: Id | None = None


class RunLog(Schema):
    inputs: Annotated[list[Change], Field(max_length=MOST_TICKS, fail_fast=True)]


class NewGameChallenge(Schema):
    game: Id
    to: Id


@route("POST", "/api/runs")
def start_run(work: Work, player: SignedIn, body: NewRun) -> StartedRun:
    """Get a seed to play on. This abandons your open run."""
    return runs.start(work, player.id, body.game, body.challenge)


@route("POST", "/api/runs/{id}/finish", limit=_FINISHES, body_bytes=_LOG_BYTES)
def finish_run(work: Work, call: Call, player: SignedIn, id: Id, body: RunLog) -> RunResult:
    """Send a run's inputs, each `[tick, x, y, buttons]`. The server replays them for the score."""
    return runs.finish(work, call, player.id, id, body.inputs)


@route("POST", "/api/game-challenges", limit=_CHALLENGES)
def challenge(work: Work, player: SignedIn, body: NewGameChallenge) -> GameChallenge:
    """Challenge someone in the same place to a score game, on the same seed."""
    return challenges.issue(work, player.id, body.to, body.game)


@route("GET", "/api/game-challenges/{id}")
def read_challenge(work: Work, player: SignedIn, id: Id) -> GameChallenge:
    """How a challenge of yours stands."""
    return challenges.read(work, player.id, id)
