"""Time and capacity for each action in a big town, against a town a hundredth of its size."""

from random import Random

from benchmarks import actions, crowd
from benchmarks.actions import Samples
from benchmarks.figure import Figure, Report, Sizes
from benchmarks.world import Person, World
from chalicelib.core.clock import MINUTE, round_at
from chalicelib.places.rules import FeeRules
from chalicelib.town import layout

_SMALLEST_TOWN_TILES = 400


def measure(sizes: Sizes) -> Report:
    counts = (max(sizes.ghosts // 100, sizes.pairs), sizes.ghosts)
    small, large = sample(counts, sizes.pairs)
    notes = [f"{'':24} {'ms, p50':>13} {'read units':>13} {'write units':>13}"]
    times, units = {}, {}
    for name in small.efforts:
        readings = [
            (read(small, name), read(large, name))
            for read in (Samples.p50_ms, Samples.read_units, Samples.write_units)
        ]
        notes.append(f"{name:24}" + "".join(f" {few:6.1f} {many:6.1f}" for few, many in readings))
        times[name] = readings[0][1] / readings[0][0]
        units[name] = capacity_ratio(small, large, name)
    figures = []
    for what, ratios in (("Time", times), ("Capacity", units)):
        worst = max(ratios, key=ratios.__getitem__)
        name = f"{what} an action, {counts[1]:,} ghosts against {counts[0]:,}"
        figures.append(Figure(name, ratios[worst], 1.2, detail=f"the worst is {worst}"))
    return Report(figures, notes)


def capacity_ratio(small: Samples, large: Samples, name: str) -> float:
    """Of reads or of writes, whichever has grown more."""
    writes = large.write_units(name) / small.write_units(name) if large.write_units(name) else 0
    return max(large.read_units(name) / small.read_units(name), writes)


def sample(ghost_counts: tuple[int, int], pairs: int) -> list[Samples]:
    """The towns take turns, so that a busy moment on the machine slows both."""
    towns = [crowd.of_ghosts(count) for count in ghost_counts]
    samples = [Samples({}) for _ in towns]
    # Staking has worlds of its own, or it would double the small town.
    joining = [town.world() for town in towns]
    for _ in range(pairs // 2):
        for world, into in zip(joining, samples, strict=True):
            world.enter()
            world.warm_up()
            actions.measured(world, into)("stake", crowd.enrol(), "POST", "/api/ghosts", {})

    hunting = [town.world() for town in towns]
    chosen = [Random(1).sample(town.ghosts, pairs) for town in towns]
    for world in hunting:
        world.now += 2 * MINUTE
    for number in range(pairs):
        for side in (0, 1) if number % 2 else (1, 0):
            _hunt(hunting[side], chosen[side][number], samples[side], number)
    return samples


def _hunt(world: World, ghost: Person, samples: Samples, number: int) -> None:
    world.enter()
    world.warm_up()
    act = actions.measured(world, samples)
    hunter = actions.duel_and_gift(world, ghost, act, hunter_wins=number % 2 == 0)
    act("read /api/me", hunter, "GET", "/api/me", None)
    act("message the city", hunter, "POST", "/api/chat/city", {"text": "Good game!"})
    lots = layout.directory(round_at(world.now), _SMALLEST_TOWN_TILES)
    tiles = [lot.tile for lot in lots if FeeRules.current().entry_fee(lot.kind)]
    tile = tiles[number % len(tiles)]
    # Laying a lot out is remembered, so whichever town came first would pay for both.
    layout.lot_at(round_at(world.now), tile)
    act("enter a place", hunter, "POST", f"/api/places/{tile}/enter", {})
