"""Lambda calls for many watchers against few, through the cache that the local gateway uses."""

import asyncio
from random import Random

from benchmarks import crowd, pace, scenery, virtual_time
from benchmarks.edge import Edge
from benchmarks.figure import Figure, Report, Sizes
from benchmarks.tab import Tab
from benchmarks.usage import Tally
from benchmarks.world import Person, World
from chalicelib.core.clock import MINUTE
from chalicelib.core.work import transact

_FEW = 10
_DUEL_EVERY_SECONDS = 30


def measure(sizes: Sizes) -> Report:
    few, many = (watch(count, sizes.watched_minutes) for count in (_FEW, sizes.watchers))
    notes = [
        f"{name:32} {few.behind[name].lambda_calls:5.0f} {usage.lambda_calls:5.0f}"
        for name, usage in many.behind.items()
        if name in few.behind
    ]
    name = f"Lambda calls, {sizes.watchers:,} watchers against {_FEW}"
    detail = f"{many.lambda_calls:.0f} and {few.lambda_calls:.0f}"
    return Report([Figure(name, many.lambda_calls / few.lambda_calls, 1.2, detail=detail)], notes)


def watch(count: int, minutes: int) -> Tally:
    """Only the watchers' own calls are counted: the duels and the timers would hide them."""
    town = crowd.of_ghosts(pace.constant("FEW_GHOSTS") + 10)
    world = town.world()
    world.cloud.skips_signing = True
    transact(scenery.put_up_ads)
    world.now += 2 * MINUTE
    edge, dice = Edge(world), Random(1)

    async def visit(tab: Tab) -> None:
        await asyncio.sleep(dice.uniform(0, MINUTE))
        await tab.open()
        await virtual_time.until(minutes * MINUTE)
        tab.close()

    async def story() -> None:
        async with asyncio.TaskGroup() as tasks:
            for _ in range(count):
                tasks.create_task(visit(Tab(edge, None, tasks.create_task)))
            ghosts = Random(2).sample(town.ghosts, minutes * MINUTE // _DUEL_EVERY_SECONDS)
            for ghost in ghosts:
                await _duel(world, ghost)

    virtual_time.run(world, story())
    return edge.tally


async def _duel(world: World, ghost: Person) -> None:
    """A challenge that is declined in the end: enough to change a light twice."""
    started = world.ask(crowd.enrol(), "POST", "/api/duels", {"ghost": ghost.id})
    await asyncio.sleep(_DUEL_EVERY_SECONDS - 5)
    world.ask(ghost, "POST", f"/api/duels/{started['id']}/decline", {})
    await asyncio.sleep(5)
