"""Database calls that a request waits for, up to and including its commit."""

from benchmarks import actions, crowd
from benchmarks.actions import CHALLENGE, GIFT, THROW, Samples
from benchmarks.figure import Figure, Report, Sizes
from benchmarks.world import Json, Person
from chalicelib.core.clock import MINUTE

# Longer than a process keeps the settings, so each request has to reread them.
_PAUSE_SECONDS = 4


def measure(sizes: Sizes) -> Report:
    town = crowd.of_ghosts(2)
    world = town.world()
    world.now += 2 * MINUTE
    world.warm_up()
    samples = Samples({})
    count = actions.measured(world, samples)

    def act(name: str, who: Person, method: str, url: str, body: Json | None) -> Json:
        world.now += _PAUSE_SECONDS
        return count(name, who, method, url, body)

    # Three wins make the first ghost golden, and three losses put the second out.
    for ghost, hunter_wins in zip(town.ghosts, (False, True), strict=True):
        for _ in range(3):
            actions.duel_and_gift(world, ghost, act, hunter_wins=hunter_wins)

    def most(name: str) -> int:
        return max(effort.reading.round_trips_to_commit for effort in samples.efforts[name])

    names = (CHALLENGE, THROW, GIFT)
    return Report([Figure(f"Round trips: {name}", most(name), 3, "{:.0f}") for name in names])
