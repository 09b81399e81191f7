"""The kinds of world event, and when a hunt's events fall."""

import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from chalicelib.core import content
from chalicelib.core.content import ContentEntry, Strict
from chalicelib.core.settings import Settings, setting

Scene = Literal[
    "fire", "chase", "geyser", "rescue", "downpour", "lightning", "flurry", "whirlwind", "rainbow",
    "fog", "fireworks", "parade", "concert", "lanterns", "kites", "jam", "race", "stampede",
    "spill", "saucer", "meteors", "wisps", "dig", "golden_balloon", "hush", "countdown",
]  # fmt: skip

# The layout puts one of each of these in even the smallest town.
IN_EVERY_TOWN = frozenset(
    {"bank", "club", "arcade", "library", "stadium", "arena", "station", "market", "funfair"}
    | {"ferris_wheel", "restaurant", "shop"}
)


class EventRules(Settings, group="events", per_round=True):
    fewest: int = setting(2, "The fewest world events in a hunt.", 0, 8)
    most: int = setting(4, "The most world events in a hunt.", 0, 8)
    lasts_seconds: int = setting(480, "How long an event lasts.", 60, 1800)
    countdown_seconds: int = setting(180, "How long the final countdown lasts.", 30, 600)
    grab_percent: int = setting(100, "Scales the mint in every grab.", 1, 500)
    grabs_a_day: int = setting(5, "The grabs that a player can take a day.", 0, 100)

    @model_validator(mode="after")
    def _fewest_is_not_more(self) -> Self:
        if self.fewest > self.most:
            raise ValueError("fewest cannot be more than most")
        return self


class Grab(Strict):
    mint: int = Field(ge=1, le=50)
    takers: int = Field(ge=1, le=10)
    # The words on the button.
    action: str


class EventKind(ContentEntry):
    text: str = Field(pattern=r"\{place\}")
    scene: Scene
    colour: str = Field(pattern=r"^#[0-9a-f]{6}$")
    # Kinds of place, best first. The last is in every town, so any event can fall in any hunt.
    at: tuple[str, ...] = Field(min_length=1)
    grab: Grab | None = None
    weight: int = 1
    ends_the_hunt: bool = False

    @model_validator(mode="after")
    def _has_somewhere_to_happen(self) -> Self:
        if self.at[-1] not in IN_EVERY_TOWN:
            raise ValueError(f"Some towns have no {self.at[-1]}")
        return self


@dataclass(frozen=True)
class Showing:
    round: int
    kind: EventKind
    starts_at: int
    ends_at: int

    @property
    def id(self) -> str:
        return f"{self.round}-{self.kind.id}"

    def is_on(self, now: int) -> bool:
        return self.starts_at <= now < self.ends_at


@cache
def all_events() -> dict[str, EventKind]:
    return content.load(Path(__file__).parent / "content", EventKind)


def programme(
    round_number: int, hunt: range, dice: random.Random, rules: EventRules
) -> list[Showing]:
    """Give each event an equal stretch of the hunt, and a random moment within it."""
    kinds = sorted(_draw(dice.randint(rules.fewest, rules.most), dice), key=_is_last)
    showings = []
    for number, kind in enumerate(kinds):
        stretch = len(hunt) // len(kinds)
        seconds = min(
            rules.countdown_seconds if kind.ends_the_hunt else rules.lasts_seconds, stretch
        )
        starts_at = hunt.start + number * stretch + dice.randint(0, stretch - seconds)
        if kind.ends_the_hunt:
            starts_at = hunt.stop - seconds
        showings.append(Showing(round_number, kind, starts_at, starts_at + seconds))
    return showings


def _draw(count: int, dice: random.Random) -> list[EventKind]:
    """No two of a hunt's events share a scene."""
    left = list(all_events().values())
    drawn = []
    for _ in range(count):
        [kind] = dice.choices(left, [each.weight for each in left])
        drawn.append(kind)
        left = [each for each in left if each.scene != kind.scene]
    return drawn


def _is_last(kind: EventKind) -> bool:
    return kind.ends_the_hunt
