"""Talking to a regular. Their luck for a player is fixed, so asking again rolls nothing new."""

from chalicelib.core import activities, chance
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.secret_dice import secret_dice
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason
from chalicelib.npcs import gossip, rules
from chalicelib.npcs.gossip import Gossip
from chalicelib.npcs.models import Acquaintances
from chalicelib.npcs.rules import Personality, Regular, RegularRules
from chalicelib.places.service import whereabouts
from chalicelib.quests import service as quests
from chalicelib.quests.models import QuestLog
from chalicelib.quests.views import Questing, questing
from chalicelib.town.places import namesake

GIFT = Reason("npc_gift", received="Gift from {about} (NPC)")

# Keeps a player's acquaintances to a few kilobytes.
_MOST_MET = 150


class RegularGift(Schema):
    text: str
    amount: int


class Talk(Schema):
    greeting: str
    aside: str
    gossip: Gossip
    gift: RegularGift | None
    # Whether the offer in `questing` is this regular's.
    has_offer: bool
    questing: Questing


def regulars_of(round_number: int, tile: int, kind: str) -> list[Regular]:
    return rules.cast(round_number, tile, kind, namesake(round_number).country)


def talk(work: Work, player_id: str, regular_id: str) -> Talk:
    work.want(Acquaintances.key(player_id), QuestLog.key(player_id))
    regular = _in_the_same_place(work, player_id, regular_id)
    personality = rules.all_personalities()[regular.personality]
    met = _acquaintances(work, player_id)
    talks = met.talks.get(regular.id, 0)
    if not talks and len(met.talks) >= _MOST_MET:
        raise Refusal("talked_out", "You have lost your voice. It will be back next hour.")
    met.talks[regular.id] = talks + 1
    work.save(met)

    tags = () if talks else ("first",)
    activities.record(
        work, player_id, Deed.TALKED_TO_NPC, subject=personality.id, other=regular.id, tags=tags
    )
    _maybe_offer(work, player_id, regular, met)
    turn = chance.scatter("greeting", regular.id) + talks
    topic = personality.topics[talks % len(personality.topics)]
    mine = questing(work, player_id)
    return Talk(
        greeting=personality.greetings[turn % len(personality.greetings)],
        aside=personality.aside,
        gossip=gossip.ABOUT[topic](work, chance.dice()),
        gift=None if talks else _maybe_give(work, player_id, regular, personality, met),
        has_offer=mine.offer is not None and met.offered_by[-1:] == [regular.id],
        questing=mine,
    )


def _in_the_same_place(work: Work, player_id: str, regular_id: str) -> Regular:
    place = whereabouts(work, player_id)
    present = regulars_of(place.round, place.tile, place.kind) if place else []
    regular = next((each for each in present if each.id == regular_id), None)
    if regular is None:
        raise Refusal("not_here", "Go into their place to talk to them.")
    return regular


def _acquaintances(work: Work, player_id: str) -> Acquaintances:
    met = work.get_or_new(Acquaintances.key(player_id))
    if met.round < work.round:
        met.round, met.talks, met.offered_by = work.round, {}, []
    return met


def _maybe_offer(work: Work, player_id: str, regular: Regular, met: Acquaintances) -> None:
    if regular.id in met.offered_by or not quests.can_take_one(work, player_id):
        return
    npc_rules, log = RegularRules.current(), quests.log_of(work, player_id)
    is_seated = work.now < log.sat_at + npc_rules.seated_seconds
    percent = npc_rules.quest_percent * (2 if is_seated else 1)
    dice = secret_dice("npc quest", player_id, regular.id)
    is_lucky = dice.randrange(100) < percent
    # A newcomer should not have to go looking for their first.
    if is_lucky or not log.day:
        quests.offer(work, player_id, regular.personality, regular.name, dice)
        met.offered_by.append(regular.id)


def _maybe_give(
    work: Work, player_id: str, regular: Regular, personality: Personality, met: Acquaintances
) -> RegularGift | None:
    npc_rules = RegularRules.current()
    dice = secret_dice("npc gift", player_id, regular.id)
    percent = npc_rules.gift_percent * (2 if personality.is_generous else 1)
    if dice.randrange(100) >= percent or met.on(work.day) >= npc_rules.gifts_a_day:
        return None
    amount = npc_rules.most_gift * dice.randint(1, 3) // 3
    ledger.reward(work, f"npc/{regular.id}/{player_id}", player_id, amount, GIFT, regular.name)
    met.add(work.day, 1)
    return RegularGift(text=personality.giving, amount=amount)
