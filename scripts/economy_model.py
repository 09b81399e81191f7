"""A month of a town, played on the game's own rules and default settings, with no server."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from chalicelib.accounts.rules import AccountRules
from chalicelib.ads.rules import AdRules
from chalicelib.core.clock import DAY, HOUR
from chalicelib.games.rules import MEDALS, GameRules
from chalicelib.happenings.rules import EventRules, all_events
from chalicelib.jobs.rules import JobRules
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.ledger.rules import IncomeClock, IncomeRules, accrue, with_gift
from chalicelib.npcs.rules import RegularRules
from chalicelib.places.rules import FeeRules
from chalicelib.progress.rules import TOP_LEVEL, LevelRules, StreakRules, price_to_leave
from chalicelib.quests.rules import QuestRules, all_quests
from chalicelib.rounds.rules import RoundRules, Standing, lose_slice, prize_share
from chalicelib.wallet.rules import BalloonRules, WalletRules

ROUND, JOBS, INCOME, GAMES, FEES = RoundRules(), JobRules(), IncomeRules(), GameRules(), FeeRules()
LEVELS, STREAKS, WALLET = LevelRules(), StreakRules(), WalletRules()

# Each small source of mint: how many times a day it pays, and the amounts that it can pay.
CHORES: dict[str, tuple[int, list[int]]] = {
    "medals": (GAMES.rewards_a_day, [GAMES.pay(medal) for medal in MEDALS]),
    "balloons": (BalloonRules().a_day, [BalloonRules().reward]),
    "ads": (AdRules().rewards_a_day, [AdRules().tap_reward]),
    "quests": (QuestRules().a_day, [each.reward(QuestRules()) for each in all_quests().values()]),
    "grabs": (
        EventRules().grabs_a_day,
        [kind.grab.mint * EventRules().grab_percent for kind in all_events().values() if kind.grab],
    ),
    "regulars": (RegularRules().gifts_a_day, [RegularRules().most_gift]),
}


@dataclass(frozen=True)
class Habits:
    """Our guesses at how people play. Everything else in the model is the game's own."""

    name: str
    hours_a_day: int
    # The share of each day's small rewards that they collect.
    diligence: float
    ghost_chance: float
    duels_an_hour: int
    work_minutes_an_hour: int


CASUAL = Habits("casual", 1, 0.2, 0.15, 3, 15)
KEEN = Habits("keen", 4, 0.7, 0.4, 12, 50)
COLLUDER = Habits("colluding", 4, 0.7, 0.4, 12, 50)
# Second accounts: one only stakes and loses to its owner, and the other plays and gives.
FALL_GUY = Habits("losing second account", 0, 0, 0, 0, 0)
FARMHAND = Habits("working second account", 4, 0.7, 0, 0, 50)


@dataclass
class Player:
    habits: Habits
    owner: "Player | None" = None
    mint: int = 0
    xp: int = 0
    skill_minutes: int = 0
    handed_over: int = 0
    income: IncomeClock = field(default_factory=lambda: IncomeClock(counted_to=0))


@dataclass
class Month:
    dice: Random
    players: list[Player]
    now: int = 0
    pool: int = 0
    burned: int = 0
    created: Counter[str] = field(default_factory=Counter)
    created_by_day: list[Counter[str]] = field(default_factory=list)
    burned_by_day: list[int] = field(default_factory=list)
    # What each stake brought back, less the stake.
    ghost_returns: list[int] = field(default_factory=list)

    def play(self, days: int) -> None:
        for player in self.players:
            self._create(player, "welcome", AccountRules().welcome_mint)
        for day in range(1, days + 1):
            self._play_day(day)
            self.created_by_day.append(self.created.copy())
            self.burned_by_day.append(self.burned)

    def _play_day(self, day: int) -> None:
        # Most people play in the same few hours, which is what makes a pool worth having.
        evening = range(16, 24)
        hours = [self.dice.sample(evening, player.habits.hours_a_day) for player in self.players]
        for hour in evening:
            self.now = (day - 1) * DAY + hour * HOUR
            self._play_round([p for p, own in zip(self.players, hours, strict=True) if hour in own])
        for player in self.players:
            self._end_day(player, day)

    def _play_round(self, online: list[Player]) -> None:
        for player in online:
            self._collect_income(player)
            self._work(player)
        ghosts: list[Player] = []
        hunters: list[Player] = []
        for player in online:
            stakes = self.dice.random() < player.habits.ghost_chance and player.mint >= ROUND.stake
            (ghosts if stakes else hunters).append(player)
        standings = [Standing(stake_left=ROUND.stake) for _ in ghosts]
        wins = self._hunt(hunters, standings)

        winners = [hunter for hunter in hunters if wins[id(hunter)] >= ROUND.hunter_pool_wins]
        golden = sum(standing.is_golden(ROUND) for standing in standings)
        share = prize_share(self.pool, len(winners) + golden, ROUND)
        for hunter in winners:
            hunter.mint += share
        for ghost, standing in zip(ghosts, standings, strict=True):
            net = standing.stake_left + share * standing.is_golden(ROUND) - ROUND.stake
            ghost.mint += net
            self.ghost_returns.append(net)
        self.burned += self.pool - share * (len(winners) + golden)
        self.pool = 0

    def _hunt(self, hunters: list[Player], standings: list[Standing]) -> Counter[int]:
        wins: Counter[int] = Counter()
        challenges = [hunter for hunter in hunters for _ in range(hunter.habits.duels_an_hour)]
        self.dice.shuffle(challenges)
        for hunter in challenges:
            free = [
                index
                for index, ghost in enumerate(standings)
                if not ghost.is_golden(ROUND) and not ghost.is_out(ROUND)
            ]
            if not free or hunter.mint < ROUND.duel_fee:
                continue
            index = self.dice.choice(free)
            if self.dice.random() < 0.5:
                standings[index] = self._beat(hunter, standings[index])
                wins[id(hunter)] += 1
            else:
                standings[index] = standings[index].but(wins=standings[index].wins + 1)
                hunter.mint -= ROUND.duel_fee
                self.pool += ROUND.duel_fee
        return wins

    def _beat(self, hunter: Player, ghost: Standing) -> Standing:
        lost = lose_slice(ghost, ROUND)
        hunter.mint += lost.to_hunter
        self.pool += lost.to_pool
        return ghost.but(losses=ghost.losses + 1, stake_left=ghost.stake_left - lost.amount)

    def _work(self, player: Player) -> None:
        minutes = player.habits.work_minutes_an_hour
        vacancy = self.dice.choice(list(VACANCIES.values()))
        gross = JOBS.wage(vacancy, player.skill_minutes) * minutes // 60
        self._create(player, "wages", gross)
        player.skill_minutes += minutes
        player.xp += LEVELS.game_xp
        tax, fee = gross * JOBS.tax_percent // 100, FEES.office_fee
        fee_to_pool = fee * FEES.pool_percent // 100
        player.mint -= tax + fee
        self.pool += tax + fee_to_pool
        self.burned += fee - fee_to_pool

    def _end_day(self, player: Player, day: int) -> None:
        self._collect_income(player)
        for source, (times, amounts) in CHORES.items():
            for _ in range(times):
                if self.dice.random() < player.habits.diligence:
                    self._create(player, source, self.dice.choice(amounts))
        self._create(player, "streaks", STREAKS.reward(day))
        player.xp += LEVELS.streak_xp
        if player.owner:
            self._hand_over(player, player.owner, day)
        else:
            self._level_up(player)

    def _hand_over(self, second: Player, owner: Player, day: int) -> None:
        before = owner.mint
        if second.habits is FARMHAND:
            gift = min(second.mint, WALLET.gift_cap(day * DAY, second.income.level))
            second.mint -= gift
            second.income = with_gift(second.income, gift, self.now)
            owner.mint += gift
        while second.habits is FALL_GUY and second.mint >= ROUND.stake:
            second.mint -= ROUND.stake
            ghost = Standing(stake_left=ROUND.stake)
            while not ghost.is_out(ROUND):
                ghost = self._beat(owner, ghost)
        second.handed_over += owner.mint - before

    def _level_up(self, player: Player) -> None:
        """As soon as it still leaves a stake in the wallet."""
        while price := price_to_leave(player.income.level, LEVELS):
            if player.xp < price.xp or player.mint < price.mint + ROUND.stake:
                return
            player.xp -= price.xp
            player.mint -= price.mint
            self.burned += price.mint
            player.income = player.income.but(level=player.income.level + 1)

    def _collect_income(self, player: Player) -> None:
        earned, player.income = accrue(player.income, player.mint, self.now, INCOME)
        self._create(player, "passive income", earned)

    def _create(self, player: Player, source: str, amount: int) -> None:
        player.mint += amount
        self.created[source] += amount


def new_town(seed: int, casual: int = 150, keen: int = 30, colluding: int = 10) -> Month:
    players = [Player(CASUAL) for _ in range(casual)] + [Player(KEEN) for _ in range(keen)]
    for number in range(colluding):
        owner = Player(COLLUDER)
        players += [owner, Player(FARMHAND if number % 2 else FALL_GUY, owner)]
    return Month(Random(seed), players)


def most_in_a_day() -> dict[str, int]:
    """The most that each source can create for one account in a day."""
    top_minutes = JOBS.top_skill_level * JOBS.level_minutes
    best_wage = max(JOBS.wage(vacancy, top_minutes) for vacancy in VACANCIES.values())
    return {source: times * max(amounts) for source, (times, amounts) in CHORES.items()} | {
        "wages": best_wage * JOBS.minutes_a_day // 60,
        "passive income": INCOME.allowance(TOP_LEVEL),
        "streaks": max(STREAKS.reward(day) for day in range(1, 101)),
    }
