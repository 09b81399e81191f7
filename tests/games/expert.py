"""Plays real-time games through the API, with inputs that each game's expert makes in Node."""

import atexit
import json
import subprocess
from functools import cache

from chalicelib.local import client


@cache
def _node():
    process = subprocess.Popen(
        ["node", "tools/expert-run.mjs"],
        cwd=client.FRONTEND,
        env=client.node_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(process.communicate)
    return process


def expert_run(game, seed, ticks=None):
    """`{inputs, verdict}`. With `ticks`, the expert quits then."""
    print(json.dumps({"game": game, "seed": seed, "ticks": ticks}), file=_node().stdin, flush=True)
    return json.loads(_node().stdout.readline())


def play(player, game, ticks=None, **start):
    """Start a run, let its time pass, and return the reply to its finish."""
    run = player.post("/api/runs", {"game": game, **start}).ok
    played = expert_run(game, run["seed"], ticks)
    player.town.wait(seconds=played["verdict"]["ticks"] // 30 + 1)
    return player.post(f"/api/runs/{run['id']}/finish", {"inputs": played["inputs"]})
