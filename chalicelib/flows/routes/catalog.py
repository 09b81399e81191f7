from collections.abc import Iterable
from typing import Protocol

from chalicelib.badges.rules import all_badges
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.happenings.rules import all_events
from chalicelib.progress.skills import SKILLS
from chalicelib.quests.rules import all_quests
from chalicelib.sports.rules.fixtures import SPORTS
from chalicelib.styles.rules import all_styles


class _Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class CatalogEntry(Schema):
    id: str
    name: str


class Catalog(Schema):
    badges: list[CatalogEntry]
    quests: list[CatalogEntry]
    world_events: list[CatalogEntry]
    play_styles: list[CatalogEntry]
    skills: list[CatalogEntry]
    sports: list[CatalogEntry]


@route("GET", "/api/catalog", cache_seconds=300)
def read_catalog() -> Catalog:
    """Everything that there is to earn, do and see."""
    return Catalog(
        badges=_listed(all_badges().values()),
        quests=_listed(all_quests().values()),
        world_events=_listed(all_events().values()),
        play_styles=_listed(all_styles().values()),
        skills=_listed(SKILLS),
        sports=_listed(SPORTS),
    )


def _listed(things: Iterable[_Named]) -> list[CatalogEntry]:
    return [CatalogEntry(id=thing.id, name=thing.name) for thing in things]
