"""What a level costs, and how a streak grows."""

from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting

TOP_LEVEL = 100
MILESTONES = (3, 7, 14, 30, 60, 100)


class LevelRules(Settings, group="levels"):
    game_xp: int = setting(10, "XP for playing in an hourly game.", 0, 1000)
    quest_xp: int = setting(10, "XP for finishing a side quest.", 0, 1000)
    streak_xp: int = setting(5, "XP for each day of a streak.", 0, 1000)
    early_xp: int = setting(15, "The XP that each early level takes.", 1, 1000)
    early_mint: Mint = setting(40_00, "An early level costs this times the level.", 0, 10_000_00)
    steep_from: int = setting(20, "The first level that is not an early one.", 1, TOP_LEVEL)
    steep_xp: int = setting(30, "The XP that the first steep level takes.", 1, 1000)
    steep_xp_step: int = setting(5, "The XP that each steep level adds.", 0, 1000)
    steep_mint: Mint = setting(800_00, "What the first steep level costs.", 0, 100_000_00)
    steep_mint_step: Mint = setting(160_00, "What each steep level adds to that.", 0, 10_000_00)


class LevelPrice(Schema):
    xp: int
    mint: int


def price_to_leave(level: int, rules: LevelRules) -> LevelPrice | None:
    if level >= TOP_LEVEL:
        return None
    if level < rules.steep_from:
        return LevelPrice(xp=rules.early_xp, mint=rules.early_mint * level)
    steps = level - rules.steep_from
    return LevelPrice(
        xp=rules.steep_xp + rules.steep_xp_step * steps,
        mint=rules.steep_mint + rules.steep_mint_step * steps,
    )


class StreakRules(Settings, group="streaks"):
    reward_3: Mint = setting(10_00, "Paid on the 3rd day of a streak.", 0, 10_000_00)
    reward_7: Mint = setting(25_00, "Paid on the 7th day.", 0, 10_000_00)
    reward_14: Mint = setting(50_00, "Paid on the 14th day.", 0, 10_000_00)
    reward_30: Mint = setting(100_00, "Paid on the 30th day.", 0, 10_000_00)
    reward_60: Mint = setting(200_00, "Paid on the 60th day.", 0, 10_000_00)
    reward_100: Mint = setting(500_00, "Paid on every 100th day.", 0, 10_000_00)

    def reward(self, days: int) -> int:
        milestone = 100 if days > 0 and days % 100 == 0 else days
        return int(getattr(self, f"reward_{milestone}")) if milestone in MILESTONES else 0


def week_of(day: int) -> int:
    # Day 0 was a Thursday, and a week starts on Monday.
    return (day + 3) // 7


class Run(Schema):
    """A streak as of the last day that it was kept. A frozen day saves it but adds nothing."""

    days: int = 0
    last_day: int = 0
    frozen_day: int = 0

    def reaches(self, day: int) -> bool:
        """Whether each day missed before `day` has the freeze of its own week to save it."""
        spent_week = week_of(self.frozen_day)
        for missed in range(self.last_day + 1, day):
            if week_of(missed) == spent_week:
                return False
            spent_week = week_of(missed)
        return self.days > 0

    def kept_on(self, day: int) -> "Run":
        if not self.reaches(day):
            return self.but(days=1, last_day=day)
        frozen_day = day - 1 if day - 1 > self.last_day else self.frozen_day
        return Run(days=self.days + 1, last_day=day, frozen_day=frozen_day)

    def days_on(self, day: int) -> int:
        return self.days if self.reaches(day) else 0

    def has_freeze_on(self, day: int) -> bool:
        saving_yesterday = self.reaches(day) and day - 1 > self.last_day
        return week_of(day - 1 if saving_yesterday else self.frozen_day) != week_of(day)
