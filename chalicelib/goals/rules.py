from typing import Literal

from pydantic import Field

from chalicelib.core.activities import Activity, Deed
from chalicelib.core.content import Strict
from chalicelib.core.schema import Schema

# The first three look at how often and how much. The rest count different values of one field.
Measure = Literal["times", "total", "best", "subjects", "others", "amounts", "rounds", "first_tags"]


class Tally(Schema):
    value: int = 0
    seen: frozenset[str] = frozenset()
    # Only for a goal that must be met within one game.
    round: int = 0


class Goal(Strict):
    deed: Deed
    # An activity counts if it has any of the subjects, all of the tags, and an amount in range.
    subjects: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    least: int = 0
    most: int | None = None
    measure: Measure = "times"
    target: int = Field(default=1, ge=1)
    in_one_game: bool = False

    def matches(self, activity: Activity) -> bool:
        return (
            activity.deed is self.deed
            and (not self.subjects or activity.subject in self.subjects)
            and set(self.tags) <= set(activity.tags)
            and self.least <= activity.amount
            and (self.most is None or activity.amount <= self.most)
        )

    def is_met(self, tally: Tally) -> bool:
        return tally.value >= self.target

    def progress(self, tally: Tally, round_number: int) -> int:
        is_stale = self.in_one_game and tally.round != round_number
        return 0 if is_stale else min(tally.value, self.target)

    def counted(self, tally: Tally, activity: Activity) -> Tally:
        """The tally after an activity, which may have been overtaken by a later one."""
        if not self.matches(activity):
            return tally
        if self.in_one_game and activity.round != tally.round:
            if activity.round < tally.round:
                return tally
            tally = Tally(round=activity.round)
        if self.measure == "times":
            return tally.but(value=tally.value + 1)
        if self.measure == "total":
            return tally.but(value=tally.value + activity.amount)
        if self.measure == "best":
            return tally.but(value=max(tally.value, activity.amount))
        mark = _mark(activity, self.measure)
        # Stopping at the target keeps what is stored small.
        if not mark or self.is_met(tally):
            return tally
        seen = tally.seen | {mark}
        return tally.but(value=len(seen), seen=seen)


def _mark(activity: Activity, measure: Measure) -> str:
    marks = {
        "subjects": activity.subject,
        "others": activity.other,
        "amounts": str(activity.amount),
        "rounds": str(activity.round),
        "first_tags": activity.tags[0] if activity.tags else "",
    }
    return marks[measure]
