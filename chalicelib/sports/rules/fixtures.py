"""Who meets whom, and when. All of it is public, and a pure function of time."""

import re
from dataclasses import dataclass
from random import Random
from typing import Literal, Self

from chalicelib.core import errors
from chalicelib.sports.rules import content
from chalicelib.sports.rules.content import Contender

SportId = Literal["football", "basketball", "boxing", "wrestling"]
Side = Literal["home", "away"]
Pick = Literal["home", "draw", "away"]

# Not settings: a match's id counts these slots, so a change would move matches that hold bets.
SLOT_SECONDS = 480
# Every match is paid this long after its start, so the time says nothing of how it went.
PAYOUT_SECONDS = 360


@dataclass(frozen=True)
class Sport:
    id: SportId
    name: str
    offset_seconds: int
    picks: tuple[Pick, ...]


SPORTS = (
    Sport("football", "Football", 0, ("home", "draw", "away")),
    Sport("basketball", "Basketball", 240, ("home", "away")),
    Sport("boxing", "Boxing", 120, ("home", "draw", "away")),
    Sport("wrestling", "Wrestling", 360, ("home", "away")),
)


@dataclass(frozen=True)
class Fixture:
    sport: Sport
    number: int

    @classmethod
    def parse(cls, text: str) -> Self:
        for sport in SPORTS:
            if parts := re.fullmatch(rf"{sport.id}-([1-9][0-9]{{0,8}})", text):
                return cls(sport, int(parts[1]))
        raise errors.not_found("match")

    @classmethod
    def latest(cls, sport: Sport, now: int) -> Self:
        """The match that started most recently."""
        return cls(sport, (now - sport.offset_seconds) // SLOT_SECONDS)

    @property
    def following(self) -> "Fixture":
        return Fixture(self.sport, self.number + 1)

    @property
    def id(self) -> str:
        return f"{self.sport.id}-{self.number}"

    @property
    def starts_at(self) -> int:
        return self.number * SLOT_SECONDS + self.sport.offset_seconds

    @property
    def opens_at(self) -> int:
        return self.starts_at - SLOT_SECONDS

    @property
    def pays_at(self) -> int:
        return self.starts_at + PAYOUT_SECONDS

    @property
    def sides(self) -> dict[Side, Contender]:
        """Pairs are drawn a matchday at a time, so everyone plays as often as everyone else."""
        league = content.of(self.sport.id).contenders
        matchday, pair = divmod(self.number, len(league) // 2)
        drawn = Random(f"{self.sport.id}/{matchday}").sample(league, len(league))
        return {"home": drawn[2 * pair], "away": drawn[2 * pair + 1]}

    @property
    def title(self) -> str:
        return " v ".join(contender.name for contender in self.sides.values())


def other(side: Side) -> Side:
    return "away" if side == "home" else "home"
