"""One driver that can do any deed through the API, in whatever way a goal asks for it."""

import itertools
import os
import random
from dataclasses import dataclass

from chalicelib.goals.rules import Goal
from tests.pursuits.deeds import adventures, duelling, going_out, indoors, people, play, working
from tests.support.player import PASSWORD

_WAYS = (adventures, duelling, going_out, indoors, people, play, working)
_MINT_TO_HAND = 5000_00


@dataclass(frozen=True)
class Wish:
    """One doing of a deed, the `nth` towards its goal."""

    goal: Goal
    nth: int

    def subject(self, *usual):
        choices = self.goal.subjects or usual
        return choices[self.nth % len(choices) if self.goal.measure == "subjects" else 0]

    def amount(self, usual):
        goal = self.goal
        return goal.target if goal.measure in ("total", "best") else max(goal.least, usual)

    def has(self, tag):
        return tag in self.goal.tags


class Doer:
    def __init__(self, town):
        self.town = town
        self._names = (f"Extra {number}" for number in itertools.count(1))
        self._partner = None
        self.extras = {}
        self.events_seen, self.regulars_met, self.quests_done = set(), set(), set()
        self.player = self.rich("Ada")

    def rich(self, name):
        player = self.town.player(name)
        self.town.set_mint(player, _MINT_TO_HAND)
        return player

    def stranger(self):
        extra = self.rich(next(self._names))
        self.extras[extra.id] = extra
        return extra

    def someone(self, wish=None):
        """The usual partner, unless the goal counts different people."""
        if self._partner is None or (wish and wish.goal.measure == "others"):
            self._partner = self.stranger()
        return self._partner

    def stay_signed_in(self):
        if self.player.get("/api/me").code:
            self.player.post("/api/sessions", {"email": self.player.email, "password": PASSWORD})

    def reach(self, goal, short_by=0):
        do = next(getattr(ways, goal.deed) for ways in _WAYS if hasattr(ways, goal.deed))
        times = 1 if goal.measure in ("total", "best") else goal.target
        for nth in range(times - short_by):
            if nth and goal.measure == "rounds":
                self.town.end_hour()
            do(self, Wish(goal, nth))

    def do(self, deed, **how):
        self.reach(Goal(deed=deed, **how))


def sample(ids, count):
    """All of them under NEWTOWN_FULL. Otherwise a few, which NEWTOWN_SEED picks."""
    if os.environ.get("NEWTOWN_FULL"):
        return list(ids)
    return random.Random(os.environ.get("NEWTOWN_SEED", "1")).sample(list(ids), count)
