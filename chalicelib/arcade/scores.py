"""Pays for a verified run, and keeps it in the totals, the history and the feed."""

from chalicelib.arcade import rules
from chalicelib.arcade.models import ArcadeBest, ArcadeScore, ArcadeTotals
from chalicelib.arcade.rules import ArcadeRules
from chalicelib.core import chance, table
from chalicelib.core.items import SHARDS
from chalicelib.core.work import Work
from chalicelib.games.rules import TICKS_A_SECOND
from chalicelib.games.runs import Finished
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREDITS_CREATED, Move, Reason, credits_of

EARNED = Reason("arcade_run", received="A run of {about}")


def record(work: Work, run: Finished) -> None:
    if run.game.kind != "arcade":
        return
    totals = work.get_or_new(ArcadeTotals.key(run.player_id))
    verdict, best = run.verdict, totals.bests.get(run.game.id, ArcadeBest())
    credits = _pay(work, run, totals)
    run.credits += credits
    totals.games += 1
    totals.score += verdict.score
    totals.kills += verdict.kills
    raised = ArcadeBest(score=max(best.score, verdict.score), level=max(best.level, verdict.level))
    totals.bests = totals.bests | {run.game.id: raised}
    work.save(totals)

    line = ArcadeScore.key(run.player_id, totals.games).new(
        player_id=run.player_id,
        game=run.game.id,
        finished_at=work.now,
        score=verdict.score,
        level=verdict.level,
        kills=verdict.kills,
        seconds=verdict.ticks // TICKS_A_SECOND,
        credits=credits,
        is_best=verdict.score > best.score,
    )
    # Runs too short to pay stay out of the feed, or one player could flood it.
    if rules.credits_for(run.game.id, verdict, ArcadeRules.current()):
        line.rank_pk = ArcadeScore.feed(chance.scatter(run.player_id) % SHARDS)
        line.rank_sk = f"{work.now:011d}#{run.run_id}"
    work.save(line)


def latest(limit: int) -> list[ArcadeScore]:
    """This reads every shard, so serve it from a cached route."""
    lines = [
        line
        for shard in range(SHARDS)
        for line in table.ranked(ArcadeScore, ArcadeScore.feed(shard), limit=limit)
    ]
    return sorted(lines, key=lambda line: line.rank_sk, reverse=True)[:limit]


def credits_left(work: Work, totals: ArcadeTotals) -> int:
    return max(ArcadeRules.current().credits_a_day - totals.credits_on(work.day), 0)


def _pay(work: Work, run: Finished, totals: ArcadeTotals) -> int:
    earned = rules.credits_for(run.game.id, run.verdict, ArcadeRules.current())
    paid = min(earned, credits_left(work, totals))
    totals.credits_that_day = totals.credits_on(work.day) + paid
    totals.day = max(totals.day, work.day)
    totals.credits += paid
    move = Move(CREDITS_CREATED, credits_of(run.player_id), paid, EARNED, run.game.name)
    ledger.post(work, f"run/{run.run_id}/credits", move)
    return paid
