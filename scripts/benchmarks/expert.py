"""Whole runs of the score games, played in Node by each game's own expert."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.screens import Expert
from benchmarks.world import Json
from chalicelib.local import client

# Two minutes, after which the expert quits.
_MOST_TICKS = 3600


@contextmanager
def running() -> Iterator[Expert]:
    with subprocess.Popen(
        ["node", "tools/expert-run.mjs"],
        cwd=client.FRONTEND,
        env=client.node_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as node:

        def play(game: str, seed: int) -> Json:
            assert node.stdout
            question = {"game": game, "seed": seed, "ticks": _MOST_TICKS}
            print(json.dumps(question), file=node.stdin, flush=True)
            return dict(json.loads(node.stdout.readline()))

        yield play
