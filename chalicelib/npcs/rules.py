"""Who the regulars are. A place's cast follows from its round and tile, and is no secret."""

import random
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from chalicelib.core import chance, content
from chalicelib.core.content import ContentEntry
from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting

Topic = Literal["ghosts", "pool", "event", "jobs", "places", "crowd"]

_FOLDER = Path(__file__).parent
_CAST_SIZE = 3


class RegularRules(Settings, group="regulars"):
    quest_percent: int = setting(30, "The chance that a regular has a quest for you.", 0, 100)
    seated_seconds: int = setting(300, "How long sitting down doubles that chance.", 0, 3600)
    gift_percent: int = setting(15, "The chance of a gift. Generous regulars double it.", 0, 100)
    most_gift: Mint = setting(3_00, "The largest gift. The smallest is a third of it.", 3, 50_00)
    gifts_a_day: int = setting(3, "The gifts that a player can be given a day.", 0, 50)


class Personality(ContentEntry):
    # Kinds of place where one is always found.
    haunts: tuple[str, ...]
    topics: tuple[Topic, ...] = Field(min_length=1)
    greetings: tuple[str, ...] = Field(min_length=3)
    # What they say before gossip, and with a gift.
    aside: str
    giving: str
    is_generous: bool = False


class Regular(Schema):
    id: str
    name: str
    personality: str
    title: str


@cache
def all_personalities() -> dict[str, Personality]:
    return content.load(_FOLDER / "content", Personality)


@cache
def _names() -> dict[str, list[str]]:
    return tomllib.loads((_FOLDER / "names.toml").read_text("utf-8"))


def cast(round_number: int, tile: int, kind: str, country: str) -> list[Regular]:
    dice = random.Random(chance.scatter("regulars", round_number, tile))
    personalities = list(all_personalities().values())
    dice.shuffle(personalities)
    personalities.sort(key=lambda personality: kind not in personality.haunts)
    names = dice.sample(_names()[country], _CAST_SIZE)
    return [
        Regular(id=f"{round_number}-{tile}-{seat}", name=name, personality=who.id, title=who.name)
        for seat, (name, who) in enumerate(zip(names, personalities, strict=False))
    ]
