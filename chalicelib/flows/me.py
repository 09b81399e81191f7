"""Everything a client needs to know about its own player, in one reply."""

from chalicelib.accounts.models import Player
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.duels import closing
from chalicelib.duels import service as duels
from chalicelib.duels.models import DuelId
from chalicelib.duels.views import Duel, view
from chalicelib.flows import living, pursuits
from chalicelib.flows.living import Living
from chalicelib.flows.pursuits import Pursuits
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import credits_of
from chalicelib.ledger.models import Balance
from chalicelib.progress.models import Experience
from chalicelib.rounds.models import Career, Ghost, Hunter, State
from chalicelib.rounds.rules import Role, RoundRules


class Play(Schema):
    """The player's part in the current round."""

    round: int
    role: Role
    state: State
    wins: int
    losses: int
    stake_left: int
    in_pool: bool
    cooldown_until: int
    queued_round: int | None
    last_round: int | None
    duel: Duel | None


class Me(Schema):
    id: str
    name: str
    mint: int
    credits: int
    level: int
    xp: int
    now: int
    wallet_version: int
    play: Play
    living: Living
    pursuits: Pursuits


def me(work: Work, player: Player) -> Me:
    credits = credits_of(player.id)
    work.want(Balance.key(credits), Experience.key(player.id), *living.keys(player.id))
    work.want(*pursuits.keys(player.id))
    play = _play(work, player)
    ledger.collect_income(work, player.id)
    purse = ledger.purse(work, player.id)
    experience = work.get_or_new(Experience.key(player.id))
    return Me(
        id=player.id,
        name=player.name,
        mint=purse.amount,
        credits=ledger.balance(work, credits),
        level=experience.level,
        xp=experience.xp,
        now=work.now,
        wallet_version=purse.entries,
        play=play,
        living=living.view(work, player.id),
        pursuits=pursuits.view(work, player.id),
    )


def _play(work: Work, player: Player) -> Play:
    ghost_key, hunter_key = Ghost.key(work.round, player.id), Hunter.key(work.round, player.id)
    work.want(ghost_key, hunter_key)
    closing.catch_up(work, player.id)
    career = work.get_or_new(Career.key(player.id))
    is_playing = career.latest_round == work.round
    duel = None
    if is_playing and career.latest_duel_id:
        duel = duels.latest(work, DuelId.parse(career.latest_duel_id))

    ghost, hunter = work.get(ghost_key), work.get_or_new(hunter_key)
    role: Role = "ghost" if ghost else "hunter"
    hunter_in_pool = hunter.wins >= RoundRules.of_round(work.round).hunter_pool_wins
    return Play(
        round=work.round,
        role=role,
        state=ghost.state if ghost else ("duel" if hunter.duel_id else "free"),
        wins=ghost.standing.wins if ghost else hunter.wins,
        losses=ghost.standing.losses if ghost else hunter.losses,
        stake_left=ghost.standing.stake_left if ghost else 0,
        in_pool=ghost.state == "golden" if ghost else hunter_in_pool,
        cooldown_until=hunter.cooldown_until,
        queued_round=career.queued_round if (career.queued_round or 0) >= work.round else None,
        last_round=career.round_before if is_playing else career.latest_round,
        duel=view(work, duel, role) if duel else None,
    )
