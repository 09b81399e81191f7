"""What the end of a duel does to the fee, the stake, and both players' standing."""

from chalicelib.accounts.models import Player
from chalicelib.core import activities
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Conflict
from chalicelib.core.work import Work
from chalicelib.duels import rules
from chalicelib.duels.models import KEPT_SECONDS, StoredDuel
from chalicelib.duels.rules import Bout
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet
from chalicelib.places import passes
from chalicelib.rounds import pool
from chalicelib.rounds import service as rounds
from chalicelib.rounds.models import Career, Ghost, Hunter
from chalicelib.rounds.rules import Role, RoundRules, lose_slice

FEE_BACK = Reason("duel_fee_back", received="Fee back: {about}")
FEE_LOST = Reason("duel_fee_lost", paid="Lost to {other}: your fee went to the pool")
SLICE = Reason("duel_slice", paid="Lost to {other}", received="Beat {other}")
SLICE_TO_POOL = Reason("duel_slice_to_pool", paid="Lost to {other}: the pool's part")


def fee_of(duel: StoredDuel) -> int:
    return 0 if duel.is_free else RoundRules.of_round(duel.id.round).duel_fee


def settle(work: Work, duel: StoredDuel) -> None:
    duel_id, bout = duel.id, duel.bout
    ghost, hunter = work.get(duel_id.ghost_key), work.get(duel_id.hunter_key)
    # A batch read is no snapshot: these may be from before the duel began, or after it ended.
    if not (ghost and hunter and ghost.duel_id == hunter.duel_id == str(duel_id)):
        raise Conflict
    round_rules = RoundRules.of_round(duel_id.round)
    ghost.duel_id = hunter.duel_id = None
    hunter.cooldown_until = (bout.ended_at or work.now) + round_rules.cooldown_seconds
    duel.expires_at = work.now + KEPT_SECONDS
    if bout.winner == "hunter":
        _hunter_wins(work, duel, ghost, hunter, round_rules)
    elif bout.winner == "ghost":
        _ghost_wins(work, duel, ghost, hunter, round_rules)
    elif duel.is_free:
        _return_pass(work, duel_id.hunter)
    else:
        back = _fee_back(duel, "the duel was called off")
        ledger.post(work, f"duel/{duel_id}/settle", back, closes=[duel_id.fee])
    hunter.net += duel.gains.get("hunter", 0)
    rounds.save_ghost(work, ghost)
    work.save(hunter)
    if bout.winner:
        for role in duel_id.players:
            _record(work, duel, role)


def _hunter_wins(
    work: Work, duel: StoredDuel, ghost: Ghost, hunter: Hunter, round_rules: RoundRules
) -> None:
    duel_id, before = duel.id, ghost.standing
    lost = lose_slice(before, round_rules)
    ghost.standing = before.but(
        losses=before.losses + 1, stake_left=before.stake_left - lost.amount
    )
    ghost.closed = ghost.standing.is_out(round_rules)
    to_pool = pool.account(work, duel_id.round)
    ledger.post(
        work,
        f"duel/{duel_id}/settle",
        _fee_back(duel, "you won"),
        Move(ghost.stake, wallet(duel_id.hunter), lost.to_hunter, SLICE),
        Move(ghost.stake, to_pool, lost.to_pool, SLICE_TO_POOL, other=duel_id.hunter),
        closes=[duel_id.fee, ghost.stake] if ghost.closed else [duel_id.fee],
    )
    duel.gains = {"hunter": lost.to_hunter, "ghost": -lost.amount}
    hunter.wins += 1
    _career(work, duel_id.hunter).hunter_wins += 1
    _career(work, duel_id.ghost).ghost_losses += 1
    if ghost.closed:
        activities.record(work, duel_id.ghost, Deed.WENT_OUT, round=duel_id.round)
    if hunter.wins == round_rules.hunter_pool_wins:
        rounds.enter_pool(work, duel_id.round, duel_id.hunter, "hunter")
        activities.record(work, duel_id.hunter, Deed.ENTERED_POOL, round=duel_id.round)


def _ghost_wins(
    work: Work, duel: StoredDuel, ghost: Ghost, hunter: Hunter, round_rules: RoundRules
) -> None:
    duel_id, fee = duel.id, fee_of(duel)
    lost = Move(duel_id.fee, pool.account(work, duel_id.round), fee, FEE_LOST, other=duel_id.ghost)
    ledger.post(work, f"duel/{duel_id}/settle", lost, closes=[duel_id.fee])
    duel.gains = {"hunter": -fee}
    ghost.standing = ghost.standing.but(wins=ghost.standing.wins + 1)
    hunter.losses += 1
    _career(work, duel_id.ghost).ghost_wins += 1
    _career(work, duel_id.hunter).hunter_losses += 1
    if ghost.standing.is_golden(round_rules):
        rounds.return_stake(work, ghost, "you went golden")
        rounds.enter_pool(work, duel_id.round, duel_id.ghost, "ghost")
        _career(work, duel_id.ghost).goldens += 1
        losses = ghost.standing.losses
        activities.record(work, duel_id.ghost, Deed.WENT_GOLDEN, amount=losses, round=duel_id.round)


def _fee_back(duel: StoredDuel, why: str) -> Move:
    return Move(duel.id.fee, wallet(duel.id.hunter), fee_of(duel), FEE_BACK, about=why)


def _return_pass(work: Work, hunter_id: str) -> None:
    if work.get(Player.key(hunter_id)):
        passes.grant(work, hunter_id, "duel")


def _career(work: Work, player_id: str) -> Career:
    career = work.get_or_new(Career.key(player_id))
    work.save(career)
    return career


def _record(work: Work, duel: StoredDuel, role: Role) -> None:
    players = duel.id.players
    activities.record(
        work,
        players[role],
        Deed.DUELLED,
        amount=len(duel.bout.turns),
        subject=role,
        other=players[_rival(role)],
        tags=_story(duel.bout, role),
        round=duel.id.round,
    )


def _story(bout: Bout, role: Role) -> tuple[str, ...]:
    won = bout.winner == role
    tags = ["won" if won else "lost", str(bout.ending)]
    if won and bout.ending == "points":
        first_point = next(turn.point for turn in bout.turns if turn.point)
        if first_point != role:
            tags.append("comeback")
        if rules.points(bout.turns, _rival(role)) == 0:
            tags.append("sweep")
    hands = [turn.ghost if role == "ghost" else turn.hunter for turn in bout.turns]
    return (*tags, *(hand for hand in hands if hand))


def _rival(role: Role) -> Role:
    return "hunter" if role == "ghost" else "ghost"
