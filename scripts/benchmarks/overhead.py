"""The app's time for a request, against a bare route that makes the same AWS calls."""

import json
from collections import defaultdict
from statistics import median
from unittest.mock import patch

from benchmarks import actions, crowd
from benchmarks.actions import CHALLENGE, GIFT, LAST_THROW, THROW, Samples
from benchmarks.bare import BareRoute, Exchange
from benchmarks.figure import Figure, Report, Sizes
from benchmarks.world import Json, Person
from chalicelib.core.clock import MINUTE
from chalicelib.local.cloud.wire import Answer, Request

_WARM_UP_PAIRS = 3


def measure(sizes: Sizes) -> Report:
    town = crowd.of_ghosts(sizes.pairs + _WARM_UP_PAIRS)
    world = town.world()
    world.now += 2 * MINUTE
    rivals = {"bare": BareRoute(), "tuned": BareRoute(is_verbatim=True)}
    ours = Samples({})
    theirs: dict[tuple[str, str], list[float]] = defaultdict(list)
    exchanges: list[Exchange] = []
    serve, time_ours = world.cloud.serve, actions.measured(world, ours)

    def record(request: Request) -> Answer:
        exchanges.append((request, serve(request)))
        return exchanges[-1][1]

    def act(name: str, who: Person, method: str, url: str, body: Json | None) -> Json:
        exchanges.clear()
        reply = time_ours(name, who, method, url, body)
        made = [each for each in exchanges if each[0].service != "ssm"]
        for label, rival in rivals.items():
            seconds = rival.seconds_for(url, json.dumps(body).encode(), made, reply)
            for each in {name, THROW} if name == LAST_THROW else {name}:
                theirs[label, each].append(seconds)
        return reply

    with patch.object(world.cloud, "serve", record):
        for number, ghost in enumerate(town.ghosts):
            if number == _WARM_UP_PAIRS:
                ours.efforts.clear()
                theirs.clear()
            world.now += 1
            actions.duel_and_gift(world, ghost, act, hunter_wins=number % 2 == 0)

    figures, notes = [], []
    for name in (CHALLENGE, THROW, LAST_THROW, GIFT):
        app_ms = ours.p50_ms(name)
        bare_ms, tuned_ms = (1000 * median(theirs[label, name]) for label in rivals)
        detail = f"{app_ms:.1f} and {bare_ms:.1f} ms"
        figures.append(Figure(f"Time against bare: {name}", app_ms / bare_ms, 1.5, detail=detail))
        notes.append(f"{name}: {app_ms / tuned_ms:.2f}× if the bare route has core/verbatim.py too")
    return Report(figures, notes)
