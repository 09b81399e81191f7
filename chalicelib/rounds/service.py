"""Joining a round, and leaving it with what is left of the stake."""

from chalicelib.accounts.models import Player
from chalicelib.core import activities, clock, switches
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet
from chalicelib.rounds import rules, timers
from chalicelib.rounds.models import Career, Ghost, Hunter, Roster, Winner
from chalicelib.rounds.rules import Role, RoundRules, Standing

STAKE = Reason("stake", paid="Staked as a ghost")
STAKE_BACK = Reason("stake_back", received="Stake back: {about}")

_GHOST_KEPT_SECONDS = 30 * clock.DAY


def join(work: Work, player: Player) -> None:
    switches.require(Switches.current().duels, "Duels")
    round_rules = RoundRules.of_round(work.round)
    ghost_key, hunter_key = Ghost.key(work.round, player.id), Hunter.key(work.round, player.id)
    roster_key = Roster.key(work.round, rules.district_of(work.round, player.id))
    work.want(hunter_key, roster_key, Career.key(player.id))
    if work.get(ghost_key):
        raise Refusal("already_ghost", "You are already a ghost in this game.")
    roster = work.get_or_new(roster_key)
    if rules.phase_at(work.now, round_rules) != "join" or roster.closed or work.get(hunter_key):
        raise Refusal("join_closed", "The join window has closed. It opens again on the hour.")
    # Two servers can disagree about the phase, and must not make one player both things.
    work.guard(hunter_key)

    ghost = ghost_key.new(
        round=work.round,
        player_id=player.id,
        name=player.name,
        seat=roster.ghosts,
        standing=Standing(stake_left=round_rules.stake),
    )
    stake = Move(wallet(player.id), ghost.stake, round_rules.stake, STAKE)
    ledger.post(work, f"stake/{work.round}/{player.id}", stake)
    roster.ghosts += 1
    work.save(roster)
    save_ghost(work, ghost)
    note_played(work, player.id, work.round).queued_round = None
    activities.record(work, player.id, Deed.STAKED, amount=round_rules.stake)
    timers.ensure_open(work.round)


def queue_for_next(work: Work, player: Player, *, wanted: bool) -> None:
    """Only remembers the wish: the player's own client stakes, so an absent player never does."""
    career = work.get_or_new(Career.key(player.id))
    career.queued_round = work.round + 1 if wanted else None
    work.save(career)


def note_played(work: Work, player_id: str, round_number: int) -> Career:
    career = work.get_or_new(Career.key(player_id))
    if career.latest_round is None or career.latest_round < round_number:
        career.games += 1
        career.round_before, career.latest_round = career.latest_round, round_number
        career.latest_duel_id = None
    work.save(career)
    return career


def return_stake(work: Work, ghost: Ghost, why: str) -> None:
    amount = ghost.standing.stake_left
    back = Move(ghost.stake, wallet(ghost.player_id), amount, STAKE_BACK, about=why)
    ledger.post(work, f"stake/{ghost.round}/{ghost.player_id}/back", back, closes=[ghost.stake])
    ghost.stake_back = amount
    ghost.standing = ghost.standing.but(stake_left=0)
    ghost.closed = True
    ghost.expires_at = work.now + _GHOST_KEPT_SECONDS
    save_ghost(work, ghost)


def save_ghost(work: Work, ghost: Ghost) -> None:
    ghost.changed_at = work.now
    work.save(ghost)


def enter_pool(work: Work, round_number: int, player_id: str, role: Role) -> None:
    work.save(Winner.key(round_number, player_id).new(player_id=player_id, role=role))
