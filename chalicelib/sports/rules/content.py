"""Each sport's teams or fighters and its commentary, from `content/<sport>.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from pydantic import Field

from chalicelib.core.schema import Schema

_FOLDER = Path(__file__).parent.parent / "content"


class Contender(Schema):
    name: str
    colour: str = Field(pattern=r"^#[0-9a-f]{6}$")
    attack: int = Field(ge=1, le=5)
    defence: int = Field(ge=1, le=5)
    # Whom the commentary names: a team's stars, or the fighter.
    names: tuple[str, ...] = Field(min_length=1)


class Content(Schema):
    contenders: tuple[Contender, ...]
    # What can be said of each kind of play.
    lines: dict[str, tuple[str, ...]]


@cache
def of(sport_id: str) -> Content:
    return Content.model_validate(tomllib.loads((_FOLDER / f"{sport_id}.toml").read_text("utf-8")))
