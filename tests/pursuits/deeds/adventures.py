import itertools

from chalicelib.happenings import schedule
from chalicelib.npcs.rules import RegularRules, all_personalities
from chalicelib.npcs.service import regulars_of
from chalicelib.places.rules import FeeRules
from chalicelib.quests.rules import QuestRules, all_quests
from chalicelib.town import layout
from tests.places.going import enter, go_into
from tests.pursuits.deeds.duelling import ghosts_for

_CATEGORIES = ("emergencies", "weather", "parties", "transport", "mysteries", "moments")


def wait_for_event(town, is_wanted=lambda kind: True):
    """Skip to the start of the next such event, which only the server can foresee."""
    showings = itertools.chain.from_iterable(map(schedule.of_round, itertools.count(town.round)))
    showing = next(each for each in showings if each.starts_at > town.now and is_wanted(each.kind))
    town.wait(seconds=showing.starts_at - town.now)
    return showing


def _wanted_event(doer, wish, needs_mint=False):
    goal, seen = wish.goal, doer.events_seen
    category = next((tag for tag in goal.tags if tag in _CATEGORIES), None)
    if goal.measure == "first_tags":
        category = _CATEGORIES[wish.nth]

    def is_wanted(kind):
        fits = category in (None, kind.group) and kind.id in (goal.subjects or [kind.id])
        return fits and kind.id not in seen and (kind.grab or not needs_mint)

    showing = wait_for_event(doer.town, is_wanted)
    seen.add(showing.kind.id)
    return showing


def watched_event(doer, wish):
    assert doer.player.post(f"/api/events/{_wanted_event(doer, wish).id}/watch").ok


def grabbed(doer, wish):
    assert doer.player.post(f"/api/events/{_wanted_event(doer, wish, True).id}/grab").ok


def regulars(town):
    """Every regular in town, with the tile to find them at."""
    town.start_hunt()
    for lot in layout.directory(town.round, town.public["tiles"]):
        if FeeRules().entry_fee(lot.kind):
            yield from ((lot.tile, each) for each in regulars_of(town.round, lot.tile, lot.kind))


def talk(player, tile, regular):
    assert enter(player, tile).ok
    return player.post(f"/api/regulars/{regular.id}/talk").ok


def meet(doer, personality):
    """Talk to a regular of this sort whom the player has not met."""
    for tile, regular in regulars(doer.town):
        if regular.personality == personality and regular.id not in doer.regulars_met:
            doer.regulars_met.add(regular.id)
            return talk(doer.player, tile, regular)
    doer.town.end_hour()
    return meet(doer, personality)


def talked_to_npc(doer, wish):
    meet(doer, wish.subject(*all_personalities()))


def take_quest(doer, kind):
    """Ask one regular after another until this quest is offered, and accept it."""
    town = doer.town
    town.configure(RegularRules, quest_percent=100, gift_percent=0)
    town.configure(QuestRules, a_day=100)
    for _ in range(40):
        if kind.needs_a_ghost and not town.public["ghosts"]:
            ghosts_for(doer, 1)
        offer = meet(doer, kind.giver)["questing"]["offer"]
        if offer["id"] == kind.id:
            return doer.player.post("/api/quest", {"quest": kind.id}).ok["quest"]
    raise AssertionError(f"Nobody offered {kind.name}")


def finish_quest(doer, kind):
    take_quest(doer, kind)
    doer.quests_done.add(kind.id)
    for step in kind.steps:
        doer.reach(step)


def _finish_a_quick_one(doer, move=None):
    quick = {"entered_place", "talked_to_npc", "chatted", "changed_look", "greeted", "befriended"}
    for kind in all_quests().values():
        is_quick = {step.deed for step in kind.steps} <= quick
        if is_quick and move in (None, kind.move) and kind.id not in doer.quests_done:
            return finish_quest(doer, kind)
    raise AssertionError("The quick quests are used up")


def finished_quest(doer, wish):
    _finish_a_quick_one(doer)


def earn_move(doer, move):
    _finish_a_quick_one(doer, move)


def used_move(doer, wish):
    player = doer.player
    move = wish.subject("theft", "entry", "duel", "hint")
    earn_move(doer, move)
    if move == "theft":
        assert player.post("/api/moves/theft", {"player": doer.stranger().id}).ok
    elif move == "entry":
        doer.town.end_hour()
        go_into(player, "stadium")
    else:
        [ghost] = ghosts_for(doer, 1)
        player.beat(ghost)
        assert move == "duel" or player.post("/api/moves/hint", {"player": ghost.id}).ok
