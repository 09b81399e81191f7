"""Which room each kind of place has, and what it offers. The client adds where things stand."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from chalicelib.core.schema import Schema

Thing = Literal["dance_floor", "dj_deck", "photo_booth"]


class Venue(Schema):
    id: str
    name: str
    kinds: tuple[str, ...]
    seats: int
    menu: str | None
    things: tuple[Thing, ...]


class Dish(Schema):
    id: str
    name: str
    course: Literal["food", "drink"]


@cache
def venues() -> dict[str, Venue]:
    listed = TypeAdapter(list[Venue]).validate_json(_read("venues.json"))
    return {venue.id: venue for venue in listed}


def venue_for(kind: str) -> Venue:
    return next(venue for venue in venues().values() if kind in venue.kinds)


@cache
def menu_of(venue: Venue, country: str) -> tuple[Dish, ...]:
    if venue.menu is None:
        return ()
    courses = tomllib.loads(_read("menus.toml"))[venue.menu][country]
    return tuple(
        Dish(id=re.sub(r"\W+", "_", name.lower()), name=name, course=course)
        for course, names in courses.items()
        for name in names
    )


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
