"""How long the server takes to replay each arcade game, against how long the play lasted.

uv run python -m scripts.bench_arcade [MINUTES]
"""

import sys
import time

from chalicelib.core import bundles
from chalicelib.games import catalog
from chalicelib.games.rules import TICKS_A_SECOND
from tests.games.expert import expert_run

SEEDS = (1, 2, 3)
# Five minutes of play in two seconds.
TARGET_SPEED_UP = 150


def speed_up(game: catalog.GameInfo, seed: int, minutes: int) -> float:
    played = expert_run(game.id, seed, minutes * 60 * TICKS_A_SECOND)
    started = time.process_time()
    verdict = bundles.call(game.bundle, "verify", seed, played["inputs"], seconds=60)
    spent = time.process_time() - started
    if verdict != played["verdict"]:
        raise SystemExit(f"Node and QuickJS disagree about {game.name} on seed {seed}")
    return float(verdict["ticks"] / TICKS_A_SECOND / spent)


def main() -> None:
    minutes = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    for game in catalog.all_games():
        if game.kind == "arcade":
            slowest = min(speed_up(game, seed, minutes) for seed in SEEDS)
            print(f"{game.name}: {slowest:,.0f} times real time (target {TARGET_SPEED_UP})")


if __name__ == "__main__":
    main()
