"""A finished life, its score, and the game's calendar."""

import math
from typing import Literal

from chalicelib.core.clock import DAY, HOUR
from chalicelib.core.schema import Schema

Rarity = Literal["common", "uncommon", "rare", "epic", "legendary"]
Difficulty = Literal["easy", "normal", "hard", "brutal"]
Fate = Literal["escaped", "taken", "died"]

# A life lasts at most 15,000 parts of a day. Each is one action, and on average fewer than three
# more moves for events and items.
MOST_MOVES = 60_000
# Faster than anyone can press keys.
MOVES_A_SECOND = 30

_BANGKOK_OFFSET_SECONDS = 7 * HOUR
_ESCAPE_BONUS = {"common": 2000, "uncommon": 3500, "rare": 5000, "epic": 7000, "legendary": 9000}
_MULTIPLIER = {"easy": 1, "normal": 1.25, "hard": 1.5, "brutal": 2}
_MOST_KINDNESS = 1500


class TurningPoint(Schema):
    event: str
    choice: int | None = None
    succeeded: bool | None = None


class LifeMilestone(Schema):
    day: int
    city: str
    spot: str
    kind: Literal["born", "event", "moved", "fortune", "ended"]
    happening: TurningPoint | None = None


class LifeFacts(Schema):
    """What a replay says of a life. The ids are those of the client's content."""

    ending: str
    rarity: Rarity
    fate: Fate
    cause: str | None
    character: int
    dog_name: int
    companion: bool
    origin: str
    age: int
    days: int
    first_date: int
    difficulty: Difficulty
    cities: tuple[str, ...]
    city: str
    spot: str
    money: int
    baht: int
    friends: int
    helped: int
    meals_given: int


class LifeScore(Schema):
    survival: int
    escape: int
    speed: int
    kindness: int
    multiplier: float
    total: int


def score(life: LifeFacts) -> LifeScore:
    escaped = life.fate == "escaped"
    # The logarithm is what makes getting out worth more than piling up days.
    survival = 1200 * math.log1p(life.days / 60)
    escape = _ESCAPE_BONUS[life.rarity] if escaped else 0
    speed = max(3000 * (1 - life.days / 730), 0) if escaped else 0
    kindness = min(20 * life.friends + 15 * life.helped + 5 * life.meals_given, _MOST_KINDNESS)
    multiplier = _MULTIPLIER[life.difficulty]
    return LifeScore(
        survival=round(survival),
        escape=escape,
        speed=round(speed),
        kindness=kindness,
        multiplier=multiplier,
        total=round((survival + escape + speed + kindness) * multiplier),
    )


def day_at(moment: int) -> int:
    """Days since the epoch, turning over at midnight in Bangkok."""
    return (moment + _BANGKOK_OFFSET_SECONDS) // DAY


def week_of(day: int) -> int:
    """Weeks start on Monday, and the epoch was a Thursday."""
    return (day + 3) // 7
