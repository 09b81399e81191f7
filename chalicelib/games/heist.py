"""The bank job: win a medal in each of this hour's heist games, then gamble on the getaway."""

from typing import Literal

from chalicelib.core import activities, chance
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting
from chalicelib.core.work import Work
from chalicelib.games import catalog, runs
from chalicelib.games.catalog import GameInfo
from chalicelib.games.models import HeistJob
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet, written
from chalicelib.places.service import whereabouts
from chalicelib.rounds import pool

LOOT = Reason("heist_loot", received="Got away with the bank job")
CAUGHT = Reason("heist_stake", paid="Caught at the bank: your stake went to the pool")

PlanName = Literal["quiet", "big"]


class HeistPlan(Schema):
    name: PlanName
    stake: int
    chance_percent: int
    loot: int


class HeistRules(Settings, group="heist", per_round=True):
    games: int = setting(3, "Heist games to pass before the getaway.", 1, 5)
    quiet_stake: Mint = setting(100_00, "The stake of a quiet job.", 1, 10_000_00)
    quiet_chance: int = setting(25, "The per cent of quiet jobs that come off.", 0, 100)
    quiet_take: int = setting(10, "The per cent of the pool that a quiet job takes.", 1, 100)
    big_stake: Mint = setting(300_00, "The stake of a big job.", 1, 10_000_00)
    big_chance: int = setting(10, "The per cent of big jobs that come off.", 0, 100)
    big_take: int = setting(35, "The per cent of the pool that a big job takes.", 1, 100)
    most_loot: Mint = setting(5_000_00, "The most that one job takes.", 1, 100_000_00)
    least_pool: Mint = setting(100_00, "What the pool must hold to be worth robbing.", 1, 10_000_00)

    def plans(self, in_pool: int) -> list[HeistPlan]:
        def plan(name: PlanName, stake: int, chance_percent: int, take: int) -> HeistPlan:
            loot = min(in_pool * take // 100, self.most_loot)
            return HeistPlan(name=name, stake=stake, chance_percent=chance_percent, loot=loot)

        return [
            plan("quiet", self.quiet_stake, self.quiet_chance, self.quiet_take),
            plan("big", self.big_stake, self.big_chance, self.big_take),
        ]


class HeistStep(Schema):
    game: str
    name: str
    passed: bool


class Heist(Schema):
    steps: list[HeistStep]
    plans: list[HeistPlan]
    pool: int
    least_pool: int
    tried: bool


class Getaway(Schema):
    got_away: bool
    # The loot, or less the stake.
    mint: int


def games_of(round_number: int) -> list[GameInfo]:
    heist_games = [game for game in catalog.all_games() if game.category == "Heist"]
    heist_games.sort(key=lambda game: chance.scatter("heist", round_number, game.id))
    return heist_games[: HeistRules.of_round(round_number).games]


def read(work: Work, player_id: str) -> Heist:
    work.want(HeistJob.key(player_id))
    heist_rules, in_pool = HeistRules.of_round(work.round), pool.total(work, work.round)
    job = _job(work, player_id)
    return Heist(
        steps=[
            HeistStep(game=game.id, name=game.name, passed=game.id in job.passed)
            for game in games_of(work.round)
        ],
        plans=heist_rules.plans(in_pool),
        pool=in_pool,
        least_pool=heist_rules.least_pool,
        tried=job.tried,
    )


def make_getaway(work: Work, player_id: str, plan_name: PlanName) -> Getaway:
    heist = read(work, player_id)
    plan = next(plan for plan in heist.plans if plan.name == plan_name)
    _require_ready(work, player_id, heist, plan)
    job = _job(work, player_id)
    job.tried = True
    work.save(job)

    got_away = chance.dice().randrange(100) < plan.chance_percent
    if got_away:
        moves = _empty_the_vault(work, player_id, plan.loot)
    else:
        moves = [Move(wallet(player_id), pool.account(work), plan.stake, CAUGHT)]
    ledger.post(work, f"heist/{work.round}/{player_id}", *moves)
    loot = plan.loot if got_away else 0
    activities.record(work, player_id, Deed.ROBBED_BANK, subject=plan.name, amount=loot)
    return Getaway(got_away=got_away, mint=loot if got_away else -plan.stake)


@runs.on_finish
def pass_step(work: Work, finished: runs.Finished) -> None:
    if finished.medal and finished.game in games_of(work.round):
        job = _job(work, finished.player_id)
        job.passed |= {finished.game.id}
        work.save(job)


def _job(work: Work, player_id: str) -> HeistJob:
    job = work.get_or_new(HeistJob.key(player_id))
    if job.round < work.round:
        job.round, job.passed, job.tried = work.round, frozenset(), False
    return job


def _require_ready(work: Work, player_id: str, heist: Heist, plan: HeistPlan) -> None:
    place = whereabouts(work, player_id)
    if place is None or place.kind != "bank":
        raise Refusal("not_in_bank", "Go into the bank first.")
    if heist.tried:
        raise Refusal("heist_tried", "The guards know your face. Try again next hour.")
    if not all(step.passed for step in heist.steps):
        raise Refusal("heist_not_ready", "Win a medal in each of the heist games first.")
    if heist.pool < heist.least_pool:
        raise Refusal("pool_too_small", f"The vault holds less than {written(heist.least_pool)}.")
    # Checked before the dice, or someone who cannot pay could keep trying until they won.
    if ledger.purse(work, player_id).amount < plan.stake:
        raise Refusal("not_enough_mint", f"That plan needs a stake of {written(plan.stake)}.")


def _empty_the_vault(work: Work, player_id: str, loot: int) -> list[Move]:
    moves = []
    for shard, held in sorted(pool.holdings(work, work.round).items(), key=lambda each: -each[1]):
        taken = min(held, loot)
        moves.append(Move(shard, wallet(player_id), taken, LOOT))
        loot -= taken
    return moves
