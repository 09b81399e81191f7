"""The server gives the seed, the client sends only inputs, and a replay decides the score."""

from collections.abc import Callable
from dataclasses import dataclass

from chalicelib.core import bundles, chance, errors
from chalicelib.core.calls import Call
from chalicelib.core.schema import Schema
from chalicelib.core.telemetry import logger
from chalicelib.core.work import Work
from chalicelib.games import catalog, challenges, medals, replays, rules
from chalicelib.games.catalog import GameInfo
from chalicelib.games.models import GameBest, MedalDay, OpenRun
from chalicelib.games.rules import Change, Medal, Verdict

# A replay is given this share of the time that its game can last, and never less than a moment.
_REPLAY_SHARE = 1 / 75
_LEAST_REPLAY_SECONDS = 5


class StartedRun(Schema):
    id: str
    seed: int
    rules_version: str


class RunResult(Schema):
    score: int
    level: int
    kills: int
    medal: Medal | None
    mint: int = 0
    credits: int = 0
    is_best: bool = False
    best: int
    rewards_left: int


@dataclass
class Finished:
    """A verified run on a fresh seed. A listener that pays credits adds them here."""

    run_id: str
    player_id: str
    game: GameInfo
    verdict: Verdict
    medal: Medal | None
    credits: int = 0


Listener = Callable[[Work, Finished], None]

_listeners: list[Listener] = []


def on_finish(listener: Listener) -> Listener:
    _listeners.append(listener)
    return listener


def start(work: Work, player_id: str, game_id: str, challenge_id: str | None) -> StartedRun:
    game = catalog.find(game_id)
    if game.kind == "table":
        raise errors.invalid("not_a_run", f"{game.name} is played at a table, move by move.")
    if challenge_id:
        seed = challenges.take_seed(work, player_id, game, challenge_id)
    else:
        seed = chance.dice().getrandbits(31)
    run = OpenRun.key(player_id).new(
        id=chance.new_id(),
        game=game.id,
        seed=seed,
        rules_version=bundles.keep(game.bundle),
        started_at=work.now,
        challenge_id=challenge_id,
        expires_at=work.now + rules.RUN_OPEN_SECONDS,
    )
    work.overwrite(run)
    return StartedRun(id=run.id, seed=seed, rules_version=run.rules_version)


def finish(work: Work, call: Call, player_id: str, run_id: str, inputs: list[Change]) -> RunResult:
    work.want(MedalDay.key(player_id))
    run = work.get(OpenRun.key(player_id))
    if run is None or run.id != run_id or run.expires_at <= work.now:
        raise errors.not_found("open run")
    game = catalog.find(run.game)
    rules.require_possible(inputs, game.seconds)
    # Before the replay as well as after it, since a replay is the dear part.
    rules.require_time_passed(inputs[-1][0] if inputs else 0, work.now - run.started_at)
    verdict = call.once("replay", lambda: _replay(game, run, inputs))
    rules.require_time_passed(verdict.ticks, work.now - run.started_at)
    work.delete(run)

    was_played = rules.was_played(inputs, verdict.ticks)
    medal = rules.medal_for(verdict.score, game.medals) if was_played else None
    earned = {}
    if run.challenge_id:
        challenges.note_score(work, player_id, run.challenge_id, verdict.score)
    elif was_played:
        earned = _earn(work, Finished(run.id, player_id, game, verdict, medal), run, inputs)
    if was_played:
        counted = "challenge" if run.challenge_id else medal
        medals.record_play(work, player_id, game, verdict.score, counted)
    best = work.get(GameBest.key(player_id, game.id))
    return RunResult(
        score=verdict.score,
        level=verdict.level,
        kills=verdict.kills,
        medal=medal,
        best=best.score if best else 0,
        rewards_left=medals.rewards_left(work, player_id),
    ).but(**earned)


def _earn(work: Work, finished: Finished, run: OpenRun, inputs: list[Change]) -> dict[str, int]:
    player_id, game, medal = finished.player_id, finished.game, finished.medal
    is_best = medals.keep_best(work, player_id, game, finished.verdict.score, medal)
    if is_best:
        replays.keep(work, player_id, run, inputs)
    mint = medals.pay(work, player_id, game, medal, cause=f"run/{run.id}/medal")
    for listener in _listeners:
        listener(work, finished)
    return {"is_best": is_best, "mint": mint, "credits": finished.credits}


def _replay(game: GameInfo, run: OpenRun, inputs: list[Change]) -> Verdict:
    seconds = max(game.seconds * _REPLAY_SHARE, _LEAST_REPLAY_SECONDS)
    try:
        verdict = bundles.call(
            game.bundle, "verify", run.seed, inputs, version=run.rules_version, seconds=seconds
        )
    except bundles.BundleError as error:
        logger.warning("A run did not replay", game=game.id, seed=run.seed, error=str(error))
        raise errors.invalid("bad_inputs", "We could not replay that run.") from error
    return Verdict.model_validate(verdict)
