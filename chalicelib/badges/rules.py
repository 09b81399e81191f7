from functools import cache
from pathlib import Path
from typing import Literal

from chalicelib.core import content
from chalicelib.core.content import ContentEntry
from chalicelib.goals.rules import Goal

Tier = Literal["bronze", "silver", "gold", "legendary"]


class BadgeKind(ContentEntry):
    text: str
    tier: Tier
    goal: Goal
    # Its progress is an amount of mint.
    in_mint: bool = False


@cache
def all_badges() -> dict[str, BadgeKind]:
    return content.load(Path(__file__).parent / "content", BadgeKind)
