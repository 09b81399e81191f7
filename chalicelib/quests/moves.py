"""Special moves. A move that is refused is not used up."""

from typing import get_args

from chalicelib.accounts.models import Player
from chalicelib.core import activities, chance, errors, push, switches
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.duels.rules import Throw
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet, written
from chalicelib.ledger.models import Purse
from chalicelib.places import passes
from chalicelib.quests.models import QuestLog, Tell
from chalicelib.quests.rules import QuestRules, SpecialMove, loot
from chalicelib.rounds.models import Ghost
from chalicelib.social import blocks

THEFT = Reason("theft", paid="{other} picked your pocket", received="Picked {other}'s pocket")

_THROWS: dict[str, Throw] = {throw: throw for throw in get_args(Throw)}


def grant(work: Work, player_id: str, move: SpecialMove) -> None:
    most = QuestRules.current().most_moves
    if move == "theft" or move == "hint":
        log = work.get_or_new(QuestLog.key(player_id))
        log.moves[move] = min(log.moves.get(move, 0) + 1, most)
        work.save(log)
    elif passes.held(work, player_id, move) < most:
        passes.grant(work, player_id, move)


def steal(work: Work, thief: Player, victim_id: str) -> int:
    # A theft moves mint between players, so whatever made an operator stop gifts stops it too.
    switches.require(Switches.current().gifts, "Thefts")
    work.want(QuestLog.key(thief.id), QuestLog.key(victim_id), Purse.of(victim_id))
    blocks.reach(work, thief.id, victim_id)
    _spend(work, thief.id, "theft")
    victim_log = work.get_or_new(QuestLog.key(victim_id))
    if work.now < victim_log.safe_until:
        raise Refusal("victim_safe", "They were robbed lately and are on their guard.")
    rules, purse = QuestRules.current(), ledger.purse(work, victim_id)
    # Judged on the least it could take, so that a refusal is never worth trying again.
    if purse.closed or not loot(purse.amount, rules.theft_least_percent, rules):
        raise Refusal("empty_pockets", "Their pockets are empty. Pick someone else.")

    percent = chance.dice().randint(rules.theft_least_percent, rules.theft_most_percent)
    amount = loot(purse.amount, percent, rules)
    taken = Move(wallet(victim_id), wallet(thief.id), amount, THEFT)
    ledger.post(work, f"theft/{victim_id}/{purse.entries}", taken)
    victim_log.safe_until = work.now + rules.safe_seconds
    work.save(victim_log)
    push.notify(work, victim_id, f"{thief.name} picked your pocket for {written(amount)}!", "bad")
    activities.record(
        work, thief.id, Deed.USED_MOVE, subject="theft", other=victim_id, amount=amount
    )
    return amount


def hint(work: Work, player_id: str, ghost_id: str) -> None:
    if ghost_id == player_id:
        raise errors.invalid("yourself", "That is you. Pick someone else.")
    work.want(QuestLog.key(player_id), QuestLog.key(ghost_id))
    work.need(Ghost.key(work.round, ghost_id), "ghost")
    log = _spend(work, player_id, "hint")
    throws = work.get_or_new(QuestLog.key(ghost_id)).throws
    if not throws:
        raise Refusal("no_throws", "Nobody has seen this ghost throw yet. You keep your hint.")
    log.tell = Tell(ghost=ghost_id, round=work.round, throws=tuple(throws))
    activities.record(work, player_id, Deed.USED_MOVE, subject="hint", other=ghost_id)


def remember_throws(work: Work, log: QuestLog, duelled: Activity) -> None:
    """Only a finished duel is an activity, so a hint can never show a hidden throw."""
    if thrown := [_THROWS[tag] for tag in duelled.tags if tag in _THROWS]:
        log.throws = [*log.throws, *thrown][-QuestRules.current().hint_throws :]
        work.save(log)


def _spend(work: Work, player_id: str, move: SpecialMove) -> QuestLog:
    log = work.get_or_new(QuestLog.key(player_id))
    if not log.moves.get(move):
        raise Refusal("no_move", f"You have no {move} to use. Side quests earn them.")
    log.moves[move] -= 1
    work.save(log)
    return log
