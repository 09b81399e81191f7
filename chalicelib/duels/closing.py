"""The first step of settlement, for one ghost: no duel left running, no stake left in escrow."""

from chalicelib.core import activities, push
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Conflict
from chalicelib.core.work import Work
from chalicelib.duels import service
from chalicelib.duels.models import DuelId
from chalicelib.rounds import service as rounds
from chalicelib.rounds.models import Career, Ghost, Hunter
from chalicelib.rounds.rules import ends_at


def close_ghost(work: Work, round_number: int, player_id: str) -> None:
    ghost = work.get(Ghost.key(round_number, player_id))
    if ghost is None or ghost.closed:
        return
    if ghost.duel_id:
        service.call_off(work, DuelId.parse(ghost.duel_id))
    if ghost.duel_id:
        # The duel was read after another request ended it, and the ghost before.
        raise Conflict
    if ghost.closed:
        return
    lasted = work.now >= ends_at(round_number)
    rounds.return_stake(work, ghost, "you lasted the hour" if lasted else "the game was stopped")
    if lasted:
        amount = ghost.stake_back
        activities.record(work, player_id, Deed.LASTED_ROUND, amount=amount, round=round_number)
    push.send(work, player_id, "me")


def leave_round(work: Work, round_number: int, player_id: str) -> None:
    """Resolve whatever a player has in escrow in a round, as a ghost or as a hunter."""
    work.want(Hunter.key(round_number, player_id))
    close_ghost(work, round_number, player_id)
    hunter = work.get(Hunter.key(round_number, player_id))
    if hunter and hunter.duel_id:
        service.call_off(work, DuelId.parse(hunter.duel_id))


def catch_up(work: Work, player_id: str) -> None:
    """Close a player's finished round now, since the join window will not wait for the batch."""
    career = work.get(Career.key(player_id))
    if career and career.latest_round is not None and career.latest_round < work.round:
        leave_round(work, career.latest_round, player_id)
