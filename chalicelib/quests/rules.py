from functools import cache
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from chalicelib.core import content
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.clock import DAY
from chalicelib.core.content import ContentEntry
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting
from chalicelib.goals.rules import Goal, Tally

SpecialMove = Literal["theft", "hint", "duel", "ride", "entry"]


class QuestRules(Settings, group="quests"):
    a_day: int = setting(3, "The quests that a player can take on a day.", 0, 100)
    lasts_seconds: int = setting(1800, "How long a player has to finish one.", 60, DAY)
    offer_seconds: int = setting(600, "How long an offer stands.", 30, 3600)
    reward_percent: int = setting(100, "Scales every quest's mint.", 1, 500)
    most_moves: int = setting(5, "How many of one special move a player can hold.", 1, 100)
    theft_least_percent: int = setting(1, "The least of a wallet that a theft takes.", 1, 20)
    theft_most_percent: int = setting(5, "The most of a wallet that a theft takes.", 1, 20)
    theft_most: Mint = setting(100_00, "The most mint that a theft takes.", 1, 1000_00)
    safe_seconds: int = setting(DAY, "How long a victim is safe from thieves.", 0, 30 * DAY)
    hint_throws: int = setting(12, "How many past throws a hint shows.", 1, 50)

    @model_validator(mode="after")
    def _least_is_not_more(self) -> Self:
        if self.theft_least_percent > self.theft_most_percent:
            raise ValueError("theft_least_percent cannot be more than theft_most_percent")
        return self


class Step(Goal):
    text: str


class QuestKind(ContentEntry):
    # The personality of the regulars who offer it.
    giver: str
    story: str
    # In any order, since activities are not always heard in the order they happened.
    steps: tuple[Step, ...] = Field(min_length=1, max_length=3)
    mint: int = Field(ge=10, le=30)
    move: SpecialMove

    @property
    def needs_a_ghost(self) -> bool:
        return any(step.deed is Deed.DUELLED for step in self.steps)

    def reward(self, rules: QuestRules) -> int:
        return self.mint * rules.reward_percent


class Offered(Schema):
    quest: str
    giver_name: str
    ends_at: int


class Undertaking(Schema):
    quest: str
    giver_name: str
    # Fixed when it is taken on, as the player was shown it.
    reward: int
    started_at: int
    ends_at: int
    tallies: tuple[Tally, ...]

    @property
    def kind(self) -> QuestKind:
        return all_quests()[self.quest]

    @property
    def steps(self) -> list[tuple[Step, Tally]]:
        return list(zip(self.kind.steps, self.tallies, strict=False))

    @property
    def steps_done(self) -> int:
        return sum(step.is_met(tally) for step, tally in self.steps)

    def after(self, activity: Activity) -> Self:
        if not self.started_at <= activity.at < self.ends_at:
            return self
        tallies = (
            tally if step.is_met(tally) else step.counted(tally, activity)
            for step, tally in self.steps
        )
        return self.but(tallies=tuple(tallies))


@cache
def all_quests() -> dict[str, QuestKind]:
    return content.load(Path(__file__).parent / "content", QuestKind)


def loot(wallet: int, percent: int, rules: QuestRules) -> int:
    return min(wallet * percent // 100, rules.theft_most)
