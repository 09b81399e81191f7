"""Plays real-time games through the API, with inputs that each game's expert makes in Node."""

from typing import Any

from tests.support import node


def expert_run(game: str, seed: int, ticks: int | None = None) -> Any:
    """`{inputs, verdict}`. With `ticks`, the expert quits then."""
    return node.ask("expert-run", game=game, seed=seed, ticks=ticks)


def play(player, game, ticks=None, **start):
    """Start a run, let its time pass, and return the reply to its finish."""
    run = player.post("/api/runs", {"game": game, **start}).ok
    played = expert_run(game, run["seed"], ticks)
    player.town.wait(seconds=played["verdict"]["ticks"] // 30 + 1)
    return player.post(f"/api/runs/{run['id']}/finish", {"inputs": played["inputs"]})
