"""Every game. The client's build lists the real-time ones, and table games add themselves."""

import json
from functools import cache
from typing import Literal

from pydantic import AliasChoices, Field

from chalicelib.core import bundles, errors
from chalicelib.core.schema import Schema

GameKind = Literal["score", "table", "arcade"]


class GameInfo(Schema):
    id: str
    name: str
    category: str
    kind: GameKind
    mechanic: str
    how_to: str = Field(validation_alias=AliasChoices("how_to", "howTo"))
    # The kinds of place where it is offered first.
    places: tuple[str, ...] = ()
    # The scores for bronze, silver and gold.
    medals: tuple[int, ...] | None = None
    # The job skill whose shifts offer it.
    skill: str | None = None
    # The longest that a real-time run lasts.
    seconds: int = 0

    @property
    def bundle(self) -> str:
        return f"game-{self.id}"


_added: dict[str, GameInfo] = {}


def add(game: GameInfo) -> None:
    _added[game.id] = game


def all_games() -> list[GameInfo]:
    return [*_real_time().values(), *_added.values()]


def find(game_id: str) -> GameInfo:
    game = _added.get(game_id) or _real_time().get(game_id)
    if game is None:
        raise errors.not_found("game")
    return game


@cache
def _real_time() -> dict[str, GameInfo]:
    listed = json.loads((bundles.BUILT / "games.json").read_text(encoding="utf-8"))
    return {game["id"]: GameInfo.model_validate(game) for game in listed}
