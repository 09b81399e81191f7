"""What a measure reports."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    most: float
    # How the value and the target are written, such as "{:.2f}×".
    style: str = "{:.2f}×"
    detail: str = ""

    @property
    def is_met(self) -> bool:
        return self.value <= self.most

    def __str__(self) -> str:
        verdict = "met   " if self.is_met else "MISSED"
        value, most = self.style.format(self.value), self.style.format(self.most)
        return f"{verdict} {self.name:44} {value:>7}  at most {most:7} {self.detail}".rstrip()


@dataclass(frozen=True)
class Report:
    figures: list[Figure]
    # The workings, for someone who doubts the figures.
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Sizes:
    """The defaults are the sizes of the targets."""

    pairs: int = 100
    cold_starts: int = 15
    ghosts: int = 10_000
    online: int = 1_000
    # Those of the online players whose hour is played out.
    played: int = 50
    watchers: int = 1_000
    watched_minutes: int = 20
