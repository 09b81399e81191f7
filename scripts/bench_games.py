"""Measures how long the server takes to verify a minigame, and what each weighs in the browser."""

import gzip
import json
import subprocess
import time
from typing import Any

from chalicelib.core import bundles
from chalicelib.games import catalog
from chalicelib.games.catalog import GameInfo
from chalicelib.local import client

SEED = 20261225
MOST_MINIGAME_SECONDS = 0.25
MOST_MINIGAME_BYTES = 40_000
REPEATS = 3


def ask_node(tool: str, questions: list[dict[str, Any]]) -> list[Any]:
    answers = subprocess.run(
        ["node", f"tools/{tool}.mjs"],
        cwd=client.FRONTEND,
        env=client.node_environment(),
        input="".join(f"{json.dumps(question)}\n" for question in questions),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return [json.loads(line) for line in answers.stdout.splitlines()]


def seconds_to_verify(game: GameInfo, run: dict[str, Any]) -> float:
    """The processor time of the best of a few replays."""
    timings = []
    for _ in range(REPEATS):
        started = time.thread_time()
        bundles.call(game.bundle, "verify", SEED, run["inputs"], seconds=60)
        timings.append(time.thread_time() - started)
    return min(timings)


def within(what: str, figures: dict[str, float], limit: float, unit: str) -> bool:
    ranked = sorted(figures, key=figures.__getitem__)
    middle, worst = figures[ranked[len(ranked) // 2]], ranked[-1]
    over = [game for game in ranked if figures[game] > limit]
    print(
        f"{what}, {len(ranked)} games: median {middle:,.0f} {unit}, "
        f"worst {figures[worst]:,.0f} {unit} ({worst}), {figures[worst] / limit:.2f} of the limit"
        + (f". OVER: {', '.join(over)}" if over else "")
    )
    return not over


def main() -> None:
    client.ensure_built()
    games = [game for game in catalog.all_games() if game.kind == "score"]
    runs = ask_node("expert-run", [{"game": g.id, "seed": SEED} for g in games])
    minigames = {
        game.id: 1000 * seconds_to_verify(game, run) for game, run in zip(games, runs, strict=True)
    }
    codes = ask_node("game-code", [{"game": game} for game in minigames])
    sizes = {
        game: float(len(gzip.compress(code.encode())))
        for game, code in zip(minigames, codes, strict=True)
    }
    met = [
        within("Verifying a minigame", minigames, 1000 * MOST_MINIGAME_SECONDS, "ms"),
        within("A minigame's code, gzipped", sizes, MOST_MINIGAME_BYTES, "bytes"),
    ]
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
