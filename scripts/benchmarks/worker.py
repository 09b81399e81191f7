"""The task worker in a process of its own, as on Lambda, so that its time and memory are its own.

The table stays in this process, which answers the worker's AWS calls over a pipe.
"""

import gc
import multiprocessing
import time
import tracemalloc
from dataclasses import dataclass
from multiprocessing.connection import Connection
from unittest.mock import patch

from benchmarks.world import World
from chalicelib.local.cloud.wire import Answer, Request


@dataclass
class Spent:
    """Since the worker began to count."""

    seconds: float = 0
    peak_bytes: int = 0


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self.spent = Spent()

    def deliver(self, world: World, message: str) -> None:
        self._pipe.send((world.now, message))
        while isinstance(received := self._pipe.recv(), Request):
            self._pipe.send(world.cloud.serve(received))
        self.spent = received

    def begin_counting(self) -> None:
        self._pipe.send((0, None))

    def close(self) -> None:
        self._pipe.close()
        self._process.join()


def _work(pipe: Connection) -> None:
    world, spent = World(), Spent()
    world.cloud.skips_signing = True

    def relay(request: Request) -> Answer:
        began = time.thread_time()
        pipe.send(request)
        answer: Answer = pipe.recv()
        spent.seconds -= time.thread_time() - began
        return answer

    with patch.object(world.cloud, "serve", relay):
        while True:
            try:
                now, message = pipe.recv()
            except EOFError:
                return
            if message is None:
                gc.collect()
                spent.seconds = 0
                tracemalloc.start()
                continue
            world.now, began = now, time.thread_time()
            world.lambdas.deliver([message])
            spent.seconds += time.thread_time() - began
            spent.peak_bytes = tracemalloc.get_traced_memory()[1]
            if world.lambdas.failed_messages:
                raise RuntimeError("A task failed")
            pipe.send(spent)
