"""How a round ended, for everyone and for one player."""

from chalicelib.accounts import service as accounts
from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import errors
from chalicelib.core.routing import route
from chalicelib.core.schema import RoundNumber, Schema
from chalicelib.core.work import Work
from chalicelib.duels import closing
from chalicelib.rounds import pool
from chalicelib.rounds.models import Ghost, Hunter, Payout, Settlement, State, Winner
from chalicelib.rounds.rules import Role, RoundRules
from chalicelib.town.places import namesake


class NamedWinner(Schema):
    id: str
    name: str
    role: Role


class RoundSummary(Schema):
    round: int
    name: str
    settled: bool
    void: bool
    pool: int
    winner_count: int
    share: int
    burned: int
    winners: list[NamedWinner]


class RoundResult(Schema):
    summary: RoundSummary
    role: Role
    state: State
    wins: int
    losses: int
    stake_back: int
    prize: int
    net: int


@route("GET", "/api/rounds/{round}", cache_seconds=3)
def read_summary(work: Work, round: RoundNumber) -> RoundSummary:
    """A round's pool and, once it is settled, who shared it."""
    if round > work.round:
        raise errors.not_found("round")
    settlement = work.get_or_new(Settlement.key(round))
    payout = settlement.payout or Payout(pool=0, winner_count=0, share=0, first_winners={})
    names = accounts.names_of(work, payout.first_winners)
    return RoundSummary(
        round=round,
        name=namesake(round).name,
        settled=settlement.settled_at is not None,
        void=settlement.void,
        pool=payout.pool if settlement.payout else pool.total(work, round),
        winner_count=payout.winner_count,
        share=payout.share,
        burned=payout.burned,
        winners=[
            NamedWinner(id=player_id, name=names[player_id], role=role)
            for player_id, role in payout.first_winners.items()
        ],
    )


@route("GET", "/api/results/{round}")
def read_result(work: Work, player: SignedIn, round: RoundNumber) -> RoundResult:
    """What a round that you played did for you."""
    ghost_key, hunter_key = Ghost.key(round, player.id), Hunter.key(round, player.id)
    work.want(ghost_key, hunter_key, Winner.key(round, player.id), Settlement.key(round))
    closing.catch_up(work, player.id)
    ghost, winner = work.get(ghost_key), work.get(Winner.key(round, player.id))
    prize = (winner.prize or 0) if winner else 0
    if ghost is None:
        hunter = work.need(hunter_key, "result")
        return RoundResult(
            summary=read_summary(work, round),
            role="hunter",
            state="free",
            wins=hunter.wins,
            losses=hunter.losses,
            stake_back=0,
            prize=prize,
            net=hunter.net + prize,
        )
    kept = ghost.stake_back + ghost.standing.stake_left
    return RoundResult(
        summary=read_summary(work, round),
        role="ghost",
        state=ghost.state,
        wins=ghost.standing.wins,
        losses=ghost.standing.losses,
        stake_back=ghost.stake_back,
        prize=prize,
        net=kept - RoundRules.of_round(round).stake + prize,
    )
