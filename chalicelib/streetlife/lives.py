"""A ranked life takes its seed from the server, which replays its moves and scores it."""

import json
from typing import Any

from chalicelib.accounts.models import Player
from chalicelib.core import activities, bundles, chance, clock, errors, media, parameters
from chalicelib.core.activities import Deed
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.streetlife import boards, names, rules, tallies
from chalicelib.streetlife.boards import LifeLine
from chalicelib.streetlife.content import BUNDLE
from chalicelib.streetlife.models import FinishedLife, StartedLife, StreetName
from chalicelib.streetlife.rules import LifeFacts, LifeMilestone, LifeScore

OPEN_SECONDS = 365 * clock.DAY
REPLAY_SECONDS = 20
_DAILY_MARK_SECONDS = 3 * clock.DAY


class BegunLife(Schema):
    # None for a further go at today's challenge, which does not count.
    id: str | None
    seed: int
    rules_version: str
    name: str | None


class LifeStory(Schema):
    line: LifeLine
    score: LifeScore
    # Empty for a daily challenge until its day is over, since it would give the way away.
    timeline: tuple[LifeMilestone, ...]
    # The rules whose events the timeline names.
    rules_version: str
    candles: int


def begin(
    work: Work, player: Player | None, typed_name: str | None, device: str, *, daily: bool
) -> BegunLife:
    today = rules.day_at(work.now)
    record = names.register(work, player, typed_name)
    if record:
        record.started += 1
        names.save(work, record)
    _count_start(work, device, today)

    seed = _daily_seed(today) if daily else chance.dice().getrandbits(31)
    begun = BegunLife(
        id=None, seed=seed, rules_version=bundles.keep(BUNDLE), name=record.name if record else None
    )
    who = record.who if record else None
    if daily and not _is_first_attempt(work, today, device, who):
        return begun
    life_id = chance.new_id(20)
    started = StartedLife.key(life_id).new(
        seed=seed,
        rules_version=begun.rules_version,
        started_at=work.now,
        who=who,
        player_id=player.id if player else None,
        daily=today if daily else None,
        expires_at=work.now + OPEN_SECONDS,
    )
    work.save(started)
    return begun.but(id=life_id)


def finish(work: Work, call: Call, life_id: str, moves: list[str]) -> LifeStory:
    work.want(FinishedLife.key(life_id))
    started = work.get(StartedLife.key(life_id))
    if work.get(FinishedLife.key(life_id)):
        raise Refusal("already_finished", "That life is already on the board.")
    if started is None or started.expires_at <= work.now:
        raise errors.not_found("life")
    if len(moves) > (work.now - started.started_at + 1) * rules.MOVES_A_SECOND:
        raise Refusal("too_soon", "That life cannot have been played yet.")
    replayed = call.once("replay", lambda: _replay(started, moves))
    if not tallies.is_first(work, "log", started.seed, *moves):
        raise Refusal("duplicate", "Exactly that life has been sent before.")

    facts = LifeFacts.model_validate(replayed)
    life = FinishedLife.key(life_id).new(
        life_id=life_id,
        who=started.who,
        facts=facts,
        score=rules.score(facts).total,
        finished_at=work.now,
        timeline=tuple(map(LifeMilestone.model_validate, replayed["timeline"])),
        rules_version=started.rules_version,
        daily=started.daily,
    )
    log = json.dumps({"seed": started.seed, "rules_version": started.rules_version, "moves": moves})
    media.write(f"lives/{life_id}.json", media.File(log.encode(), "application/json"))
    work.delete(started)
    work.save(life)
    boards.enter(work, life)
    _count_finish(work, life)
    if started.player_id and work.get(Player.key(started.player_id)):
        activities.record(
            work, started.player_id, Deed.LIVED_LIFE, subject=facts.ending, amount=facts.days
        )
    return story(work, life_id)


def story(work: Work, life_id: str) -> LifeStory:
    life = work.need(FinishedLife.key(life_id), "life")
    is_secret = life.daily == rules.day_at(work.now)
    return LifeStory(
        line=boards.lines(work, [life])[0],
        score=rules.score(life.facts),
        timeline=() if is_secret else life.timeline,
        rules_version=life.rules_version,
        candles=life.candles,
    )


def _daily_seed(day: int) -> int:
    return int(parameters.sign("daily life", str(day)), 16) % 2**31


def _is_first_attempt(work: Work, day: int, device: str, who: str | None) -> bool:
    """Neither a new name on one device nor one name on a new device buys another attempt."""
    firsts = [
        tallies.is_first(work, "daily", day, holder, kept_seconds=_DAILY_MARK_SECONDS)
        for holder in (device, who)
        if holder
    ]
    return all(firsts)


def _replay(started: StartedLife, moves: list[str]) -> dict[str, Any]:
    version = started.rules_version
    try:
        return dict(
            bundles.call(
                BUNDLE, "verify", started.seed, moves, version=version, seconds=REPLAY_SECONDS
            )
        )
    except bundles.BundleError as error:
        raise errors.invalid("bad_log", "Those moves do not make a whole life.") from error


def _count_start(work: Work, device: str, today: int) -> None:
    counted = ["started"]
    if tallies.is_first(work, "device", device):
        counted.append("devices")
    if tallies.is_first(work, "device", device, today, kept_seconds=_DAILY_MARK_SECONDS):
        counted.append("players")
    tallies.count(work, *counted)


def _count_finish(work: Work, life: FinishedLife) -> None:
    facts = life.facts
    band = tallies.length_band(facts.days)
    kinds = (f"ending/{facts.ending}", f"city/{facts.cities[0]}", f"length/{band}")
    tallies.count(work, "finished", facts.fate, *kinds)
    if life.who and (record := work.get(StreetName.key(life.who))):
        record.finished += 1
        record.best_score = max(record.best_score, life.score)
        record.best_days = max(record.best_days, facts.days)
        names.save(work, record)
