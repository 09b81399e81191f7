"""Asks Node for the inputs that a game's expert would make on a seed."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from chalicelib.local import client
from simulation.promises import Json


@dataclass
class Experts:
    questions: IO[str]
    answers: IO[str]

    def play(self, game: str, seed: int, ticks: int | None) -> Json:
        question = {"game": game, "seed": seed, "ticks": ticks}
        print(json.dumps(question), file=self.questions, flush=True)
        return json.loads(self.answers.readline())


@contextmanager
def hired() -> Iterator[Experts]:
    with subprocess.Popen(
        ["node", "tools/expert-run.mjs"],
        cwd=client.FRONTEND,
        env=client.node_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as node:
        assert node.stdin
        assert node.stdout
        yield Experts(node.stdin, node.stdout)
