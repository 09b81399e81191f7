"""The numbers of a round, and what follows from them."""

from dataclasses import dataclass
from typing import Literal, Self

from pydantic import model_validator

from chalicelib.core.chance import scatter
from chalicelib.core.clock import HOUR
from chalicelib.core.items import SHARDS
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting

Role = Literal["ghost", "hunter"]
Phase = Literal["join", "hunt"]


class RoundRules(Settings, group="rounds", per_round=True):
    join_seconds: int = setting(120, "The join window at the start of the hour.", 30, 1800)
    stake: Mint = setting(100_00, "What it costs to play as a ghost.", 1_00, 100_000_00)
    duel_fee: Mint = setting(10_00, "What a challenge costs, held until it ends.", 1, 10_000_00)
    answer_seconds: int = setting(30, "How long a ghost has to answer a challenge.", 10, 300)
    duel_seconds: int = setting(60, "How long a duel lasts once accepted.", 20, 600)
    throw_seconds: int = setting(20, "How long one side has once the other has thrown.", 5, 120)
    first_to: int = setting(2, "The points that win a duel.", 1, 5)
    hunter_percent: int = setting(80, "A winning hunter's part of the ghost's slice.", 0, 100)
    cooldown_seconds: int = setting(30, "How long a hunter waits after a duel.", 0, 600)
    golden_wins: int = setting(3, "The wins that make a ghost golden.", 1, 20)
    out_losses: int = setting(3, "The losses that put a ghost out.", 1, 20)
    hunter_pool_wins: int = setting(20, "The wins that put a hunter in the pool.", 1, 100)
    winners_percent: int = setting(90, "The part of the pool that is shared out.", 0, 100)
    base_tiles: int = setting(400, "The size of a town with no ghosts.", 100, 10_000)
    tiles_per_ghost: int = setting(20, "What each ghost adds to the town.", 1, 200)

    @model_validator(mode="after")
    def _throw_fits_in_duel(self) -> Self:
        if self.throw_seconds > self.duel_seconds:
            raise ValueError("throw_seconds cannot be longer than duel_seconds")
        return self


def starts_at(round_number: int) -> int:
    return round_number * HOUR


def ends_at(round_number: int) -> int:
    return starts_at(round_number + 1)


def hunt_at(round_number: int, rules: RoundRules) -> int:
    return starts_at(round_number) + rules.join_seconds


def phase_at(moment: int, rules: RoundRules) -> Phase:
    return "join" if moment % HOUR < rules.join_seconds else "hunt"


def district_of(round_number: int, player_id: str) -> int:
    """The shard of the roster that holds a player, which is also their ring of the town."""
    return scatter("district", round_number, player_id) % SHARDS


def spot(round_number: int, player_id: str, rank: int, ghosts: int, tiles: int) -> int:
    """A random tile within a stretch of the spiral that is this ghost's alone."""
    stretch = tiles // ghosts
    return rank * stretch + scatter("spot", round_number, player_id) % stretch


class Standing(Schema):
    """How a ghost is doing."""

    stake_left: int
    wins: int = 0
    losses: int = 0

    def is_golden(self, rules: RoundRules) -> bool:
        return self.wins >= rules.golden_wins

    def is_out(self, rules: RoundRules) -> bool:
        return self.losses >= rules.out_losses


@dataclass(frozen=True)
class Slice:
    to_hunter: int
    to_pool: int

    @property
    def amount(self) -> int:
        return self.to_hunter + self.to_pool


def lose_slice(ghost: Standing, rules: RoundRules) -> Slice:
    """Split what one lost duel costs the ghost between the hunter and the pool."""
    # The last slice takes the remainder, so the stake always empties exactly.
    is_last = ghost.losses + 1 == rules.out_losses
    amount = ghost.stake_left if is_last else rules.stake // rules.out_losses
    to_hunter = amount * rules.hunter_percent // 100
    return Slice(to_hunter=to_hunter, to_pool=amount - to_hunter)


def prize_share(pool: int, winners: int, rules: RoundRules) -> int:
    """What each winner gets. Whatever this leaves of the pool is burned."""
    return pool * rules.winners_percent // 100 // winners if winners else 0
