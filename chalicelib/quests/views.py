from chalicelib.core.activities import Deed
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.goals.rules import Tally
from chalicelib.places import passes
from chalicelib.places.models import Passes
from chalicelib.quests.models import QuestLog, Tell
from chalicelib.quests.rules import Offered, QuestRules, SpecialMove, Undertaking, all_quests


class QuestStep(Schema):
    text: str
    deed: Deed
    subjects: tuple[str, ...]
    progress: int
    target: int


class Quest(Schema):
    id: str
    name: str
    story: str
    giver_name: str
    steps: list[QuestStep]
    reward: int
    move: SpecialMove
    ends_at: int


class MovesHeld(Schema):
    theft: int
    hint: int
    duel: int
    ride: int
    entry: int


class Questing(Schema):
    quest: Quest | None
    offer: Quest | None
    left_today: int
    lasts_seconds: int
    moves: MovesHeld
    tell: Tell | None


def questing(work: Work, player_id: str) -> Questing:
    work.want(Passes.key(player_id))
    log = work.get_or_new(QuestLog.key(player_id))
    taken, offered = log.quest_at(work.now), log.offer_at(work.now)
    rules = QuestRules.current()
    return Questing(
        quest=quest_view(taken) if taken else None,
        offer=_offer_view(offered, work.now) if offered else None,
        left_today=max(rules.a_day - log.on(work.day), 0),
        lasts_seconds=rules.lasts_seconds,
        moves=MovesHeld(
            theft=log.moves.get("theft", 0),
            hint=log.moves.get("hint", 0),
            duel=passes.held(work, player_id, "duel"),
            ride=passes.held(work, player_id, "ride"),
            entry=passes.held(work, player_id, "entry"),
        ),
        tell=log.tell if log.tell and log.tell.round == work.round else None,
    )


def as_begun(offered: Offered, now: int) -> Undertaking:
    kind, rules = all_quests()[offered.quest], QuestRules.current()
    return Undertaking(
        quest=kind.id,
        giver_name=offered.giver_name,
        reward=kind.reward(rules),
        started_at=now,
        ends_at=now + rules.lasts_seconds,
        tallies=(Tally(),) * len(kind.steps),
    )


def _offer_view(offered: Offered, now: int) -> Quest:
    return quest_view(as_begun(offered, now)).but(ends_at=offered.ends_at)


def quest_view(taken: Undertaking) -> Quest:
    kind = taken.kind
    steps = [
        QuestStep(
            text=step.text,
            deed=step.deed,
            subjects=step.subjects,
            progress=min(tally.value, step.target),
            target=step.target,
        )
        for step, tally in taken.steps
    ]
    return Quest(
        id=kind.id,
        name=kind.name,
        story=kind.story,
        giver_name=taken.giver_name,
        steps=steps,
        reward=taken.reward,
        move=kind.move,
        ends_at=taken.ends_at,
    )
