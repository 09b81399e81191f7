"""The real places that towns are named after. The client reads the same file for street names."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Namesake:
    name: str
    country: str
    streets: tuple[str, ...]


@cache
def namesakes() -> tuple[Namesake, ...]:
    places = json.loads(Path(__file__).with_name("places.json").read_text(encoding="utf-8"))
    return tuple(Namesake(each["name"], each["country"], tuple(each["streets"])) for each in places)


def namesake(round_number: int) -> Namesake:
    # A stride with no factor in common with the count visits every place before any comes again.
    return namesakes()[round_number * 7 % len(namesakes())]
