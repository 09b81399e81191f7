import random

from chalicelib.core import activities, push
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason
from chalicelib.quests import moves, views
from chalicelib.quests.models import QuestLog
from chalicelib.quests.rules import Offered, QuestKind, QuestRules, Undertaking, all_quests
from chalicelib.rounds import lights
from chalicelib.rounds.models import Ghost

QUEST = Reason("quest", received="Side quest: {about}")


def log_of(work: Work, player_id: str) -> QuestLog:
    return work.get_or_new(QuestLog.key(player_id))


def can_take_one(work: Work, player_id: str) -> bool:
    log = log_of(work, player_id)
    return not log.quest_at(work.now) and log.on(work.day) < QuestRules.current().a_day


def offer(work: Work, player_id: str, giver: str, giver_name: str, dice: random.Random) -> None:
    """Offer one of the giver's quests: one that can be done, and that the player has done least."""
    log = log_of(work, player_id)
    theirs = [kind for kind in all_quests().values() if kind.giver == giver]
    dice.shuffle(theirs)
    theirs.sort(key=lambda kind: log.finished.get(kind.id, 0))
    kind = next(kind for kind in theirs if _can_be_done(work, player_id, kind))
    ends_at = work.now + QuestRules.current().offer_seconds
    log.offered = Offered(quest=kind.id, giver_name=giver_name, ends_at=ends_at)
    work.save(log)


def accept(work: Work, player_id: str, quest_id: str) -> None:
    log = log_of(work, player_id)
    offered = log.offer_at(work.now)
    if log.quest_at(work.now):
        raise Refusal("on_a_quest", "Finish the quest you are on first, or give it up.")
    if offered is None or offered.quest != quest_id:
        raise Refusal("no_offer", "Nobody is offering you that quest now. Try another regular.")
    if not can_take_one(work, player_id):
        raise Refusal("quest_cap", "You have taken on all of today's quests.")
    log.offered, log.taken = None, views.as_begun(offered, work.now)
    log.add(work.day, 1)
    work.save(log)


def drop(work: Work, player_id: str) -> None:
    """Give up the quest, or turn down the offer. A player never has both."""
    log = log_of(work, player_id)
    if log.offered or log.taken:
        log.offered = log.taken = None
        work.save(log)


def hear(work: Work, activity: Activity) -> None:
    log = log_of(work, activity.player)
    if activity.deed is Deed.SAT:
        log.sat_at = max(log.sat_at, activity.at)
        work.save(log)
    elif activity.deed is Deed.DUELLED:
        moves.remember_throws(work, log, activity)

    # What counts is when it was done, not when we hear of it.
    before = log.quest_at(activity.at)
    if before is None or (after := before.after(activity)) == before:
        return
    log.taken = after
    work.save(log)
    if after.steps_done == len(after.steps):
        _finish(work, activity.player, log, after)
    push.send(work, activity.player, "quest", views.quest_view(after))


def _finish(work: Work, player_id: str, log: QuestLog, done: Undertaking) -> None:
    kind = done.kind
    log.taken = None
    log.finished[kind.id] = log.finished.get(kind.id, 0) + 1
    journal_id = f"quest/{player_id}/{sum(log.finished.values())}"
    ledger.reward(work, journal_id, player_id, done.reward, QUEST, kind.name)
    moves.grant(work, player_id, kind.move)
    activities.record(
        work,
        player_id,
        Deed.FINISHED_QUEST,
        subject=kind.id,
        amount=done.reward,
        tags=(kind.giver,),
    )


def _can_be_done(work: Work, player_id: str, kind: QuestKind) -> bool:
    if not kind.needs_a_ghost:
        return True
    is_ghost = work.get(Ghost.key(work.round, player_id)) is not None
    return not is_ghost and lights.census(work).ghosts > 0
