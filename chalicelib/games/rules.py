"""Medals, and what makes a log of inputs believable."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from chalicelib.core import errors
from chalicelib.core.clock import DAY, MINUTE
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("bronze", "silver", "gold")

TICKS_A_SECOND = 30
MOST_TICKS = 30 * MINUTE * TICKS_A_SECOND
RUN_OPEN_SECONDS = DAY
_QUIT = 128

_Tick = Annotated[int, Field(ge=0, lt=MOST_TICKS)]
_Pixel = Annotated[int, Field(ge=0, le=2000)]
_Buttons = Annotated[int, Field(ge=0, le=255)]
# The tick at which the controls changed, the pointer's x and y, and the buttons held.
Change = tuple[_Tick, _Pixel, _Pixel, _Buttons]


class GameRules(Settings, group="games"):
    bronze: Mint = setting(2_00, "What a bronze medal pays.", 0, 100_00)
    silver: Mint = setting(4_00, "What a silver medal pays.", 0, 100_00)
    gold: Mint = setting(6_00, "What a gold medal pays.", 0, 100_00)
    rewards_a_day: int = setting(10, "How many medals pay each day.", 0, 100)
    challenge_seconds: int = setting(600, "How long both have to start a challenge.", 60, 3600)

    def pay(self, medal: Medal) -> int:
        return {"bronze": self.bronze, "silver": self.silver, "gold": self.gold}[medal]


class Verdict(Schema):
    """What the replay of a run came to."""

    score: int
    ticks: int
    level: int = 0
    kills: int = 0


def medal_for(score: int, thresholds: tuple[int, ...] | None) -> Medal | None:
    reached = sum(score >= threshold for threshold in thresholds or ())
    return MEDALS[reached - 1] if reached else None


def was_played(inputs: list[Change], ticks: int) -> bool:
    """Whether anything but "quit" was pressed before the run ended."""
    return any(buttons & ~_QUIT for tick, _, _, buttons in inputs if tick < ticks)


def require_possible(inputs: list[Change], game_seconds: int) -> None:
    if any(later[0] <= earlier[0] for earlier, later in pairwise(inputs)):
        raise errors.invalid("bad_inputs", "inputs: Each tick must come after the one before.")
    if inputs and inputs[-1][0] >= game_seconds * TICKS_A_SECOND:
        raise errors.invalid("bad_inputs", "inputs: This game does not last that long.")


def require_time_passed(ticks: int, elapsed_seconds: int) -> None:
    # Our clock counts whole seconds, so it can be up to one short.
    if ticks > (elapsed_seconds + 1) * TICKS_A_SECOND:
        raise Refusal("too_soon", "That run cannot have been played yet.")
