"""The app's time for a request, against a bare route that makes the same AWS calls."""

import time
from collections import defaultdict, deque
from random import Random
from statistics import median
from unittest.mock import patch

from benchmarks import actions, crowd
from benchmarks.actions import CHALLENGE, GIFT, LAST_THROW, THROW
from benchmarks.bare import BareRoute
from benchmarks.figure import Figure, Report, Sizes
from benchmarks.world import Json, Person, World
from chalicelib.core.clock import MINUTE
from chalicelib.local.cloud.wire import Answer, Request

_WARM_UP_PAIRS = 3


class Race:
    """Makes a request once for real, then times each side against a recording of AWS's answers."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._bare = {"bare": BareRoute(), "tuned": BareRoute(is_verbatim=True)}
        self._sides = [("app", world.lambdas), *self._bare.items()]
        self._dice = Random(1)
        self.seconds: dict[tuple[str, str], list[float]] = defaultdict(list)

    def act(self, name: str, who: Person, method: str, url: str, body: Json | None) -> Json:
        world, serve = self._world, self._world.cloud.serve
        exchanges: list[tuple[Request, Answer]] = []

        def record(request: Request) -> Answer:
            exchanges.append((request, serve(request)))
            return exchanges[-1][1]

        world.warm_up()
        with patch.object(world.cloud, "serve", record):
            reply = world.ask(who, method, url, body)
        for bare in self._bare.values():
            bare.prepare([request for request, _ in exchanges], reply)

        for side, lambdas in self._sides:
            with patch.object(world, "lambdas", lambdas):
                seconds = self._replay(deque(exchanges), who, url, body)
            for each in {name, THROW} if name == LAST_THROW else {name}:
                self.seconds[side, each].append(seconds)
        # Whoever goes later finds the processor's caches warmer.
        self._dice.shuffle(self._sides)
        return reply

    def p50_ms(self, side: str, name: str) -> float:
        return 1000 * median(self.seconds[side, name])

    def _replay(
        self, left: deque[tuple[Request, Answer]], who: Person, url: str, body: Json | None
    ) -> float:
        def answer(request: Request) -> Answer:
            recorded, answered = left.popleft()
            if request.operation != recorded.operation:
                raise RuntimeError(f"{request.operation} was not the call recorded")
            return answered

        with patch.object(self._world.cloud, "serve", answer):
            began = time.thread_time()
            self._world.ask(who, "POST", url, body)
            seconds = time.thread_time() - began
        if left:
            raise RuntimeError("A side made fewer calls than were recorded")
        return seconds


def measure(sizes: Sizes) -> Report:
    town = crowd.of_ghosts(sizes.pairs + _WARM_UP_PAIRS)
    world = town.world()
    world.now += 2 * MINUTE
    race = Race(world)
    for number, ghost in enumerate(town.ghosts):
        if number == _WARM_UP_PAIRS:
            race.seconds.clear()
        actions.duel_and_gift(world, ghost, race.act, hunter_wins=number % 2 == 0)

    figures, notes = [], []
    for name in (CHALLENGE, THROW, LAST_THROW, GIFT):
        app, bare, tuned = (race.p50_ms(side, name) for side in ("app", "bare", "tuned"))
        detail = f"{app:.1f} and {bare:.1f} ms"
        figures.append(Figure(f"Time against bare: {name}", app / bare, 1.5, detail=detail))
        notes.append(f"{name}: {app / tuned:.2f}× if the bare route has core/verbatim.py too")
    return Report(figures, notes)
