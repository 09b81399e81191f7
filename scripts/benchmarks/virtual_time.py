"""An event loop that never waits: its clock, and the world's, jump to the next timer."""

import asyncio
import selectors
from collections.abc import Coroutine
from typing import Any

from benchmarks.world import World


class _Jumping(selectors.SelectSelector):
    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self._began = world.now
        # From zero: at the epoch's size, a float could not hold the loop's smallest step.
        self.seconds = 0.0

    def select(self, timeout: float | None = None) -> list[Any]:
        if timeout is None:
            raise RuntimeError("Everyone is waiting for someone else")
        self.seconds += timeout
        self._world.now = self._began + int(self.seconds + 1e-6)
        return []


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self, world: World) -> None:
        self._jumping = _Jumping(world)
        super().__init__(self._jumping)

    def time(self) -> float:
        return self._jumping.seconds


def run(world: World, story: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=lambda: _Loop(world)) as runner:
        runner.run(story)


def seconds() -> float:
    """Since the story began."""
    return asyncio.get_running_loop().time()


async def until(moment: float) -> None:
    await asyncio.sleep(max(moment - seconds(), 0))
