from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import Field

from chalicelib.core import content
from chalicelib.core.activities import Activity
from chalicelib.core.content import ContentEntry, Strict
from chalicelib.goals.rules import Goal

# How often each sign was shown in one game.
Page = dict[str, int]


class Sign(Strict):
    """Something that a player of one style does, and what each time is worth."""

    label: str
    goal: Goal
    points: int = Field(ge=1)


class StyleKind(ContentEntry):
    teases: tuple[str, ...] = Field(min_length=2)
    signs: dict[str, Sign]

    def counts(self, page: Page) -> list[tuple[Sign, int]]:
        return [(sign, page.get(f"{self.id}.{key}", 0)) for key, sign in self.signs.items()]

    def points(self, page: Page) -> int:
        return sum(sign.points * count for sign, count in self.counts(page))


@cache
def all_styles() -> dict[str, StyleKind]:
    return content.load(Path(__file__).parent / "content", StyleKind)


def signs_in(activity: Activity) -> Iterator[str]:
    for style in all_styles().values():
        for key, sign in style.signs.items():
            if sign.goal.matches(activity):
                yield f"{style.id}.{key}"


def ranked(page: Page) -> list[StyleKind]:
    """Most points first. A tie goes to the style that the content lists first."""
    return sorted(all_styles().values(), key=lambda style: -style.points(page))
