"""Where a simulation reports what happens, and each play gets its time and its words."""

from dataclasses import dataclass
from random import Random

from chalicelib.core.schema import Schema
from chalicelib.sports.rules import content
from chalicelib.sports.rules.fixtures import Fixture, Pick, Side, other


class SportTally(Schema):
    home: int
    away: int


class SportPlay(Schema):
    at: int
    clock: str
    kind: str
    side: Side
    # Where it happens, in hundredths of the field. Home attacks towards x = 100.
    x: int
    y: int
    score: SportTally
    # What the fighters have left, of 100. Teams stay at 100.
    energy: SportTally
    text: str
    # Shouted across the screen, for the plays that deserve it.
    banner: str


@dataclass(frozen=True)
class Report:
    """A whole match. It is secret until its last play is in the past."""

    plays: tuple[SportPlay, ...]
    winner: Pick
    ending: str

    def until(self, now: int) -> tuple[SportPlay, ...]:
        return tuple(play for play in self.plays if play.at <= now)

    def is_over(self, now: int) -> bool:
        return self.plays[-1].at <= now


class Booth:
    def __init__(self, fixture: Fixture, dice: Random) -> None:
        self.dice = dice
        self.clock = ""
        self.score: dict[Side, int] = {"home": 0, "away": 0}
        self.energy: dict[Side, int] = {"home": 100, "away": 100}
        self._sides = fixture.sides
        self._lines = content.of(fixture.sport.id).lines
        self._unsaid: dict[str, list[str]] = {}
        self._plays: list[SportPlay] = []
        self._next_at = fixture.starts_at
        # Words have dice of their own, so that editing the commentary changes no result.
        self._voice = Random(dice.getrandbits(128))

    def edge(self, side: Side) -> int:
        """This side's attack against the other's defence, from -4 to 4."""
        return self._sides[side].attack - self._sides[other(side)].defence

    def lead(self, side: Side) -> int:
        return self.score[side] - self.score[other(side)]

    def happens(self, chance: float) -> bool:
        return self.dice.random() < chance

    def either(self, home_chance: float = 0.5) -> Side:
        return "home" if self.happens(home_chance) else "away"

    def one_of(self, **weights: float) -> str:
        return self.dice.choices(list(weights), list(weights.values()))[0]

    def call(
        self,
        kind: str,
        side: Side,
        *,
        seconds: int = 3,
        upfield: int = 50,
        y: int = 50,
        banner: str = "",
    ) -> None:
        """Report a play by `side`, `upfield` hundredths from their own end."""
        play = SportPlay(
            at=self._next_at,
            clock=self.clock,
            kind=kind,
            side=side,
            x=upfield if side == "home" else 100 - upfield,
            y=y,
            score=SportTally(**self.score),
            energy=SportTally(**self.energy),
            text=self._say(kind, side),
            banner=banner,
        )
        self._plays.append(play)
        self._next_at += seconds

    def finish(self, winner: Pick, ending: str) -> Report:
        self.clock = ending
        if winner == "draw":
            self.call("draw", "home", banner="A draw")
        else:
            self.call("win", winner, banner=f"Victory for {self._sides[winner].name}")
        return Report(tuple(self._plays), winner, ending)

    def finish_on_score(self, ending: str) -> Report:
        if self.lead("home") == 0:
            return self.finish("draw", ending)
        return self.finish("home" if self.lead("home") > 0 else "away", ending)

    def _say(self, kind: str, side: Side) -> str:
        """No line comes again until every other for its kind has been used."""
        if not self._unsaid.get(kind):
            self._unsaid[kind] = self._voice.sample(self._lines[kind], len(self._lines[kind]))
        us, them = self._sides[side], self._sides[other(side)]
        line = self._unsaid[kind].pop()
        return line.format(
            us=us.name,
            them=them.name,
            who=self._voice.choice(us.names),
            foe=self._voice.choice(them.names),
            score=f"{self.score[side]}–{self.score[other(side)]}",
        )
