"""How long the server takes to verify a life of Spare Change, against its limits.

uv run python -m scripts.bench_lives

Each life is played to its end in Node by someone who turns down every way out, once move by move
and once skipping the safe weeks, which makes the server run the auto-pilot too.
"""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from pydantic import ValidationError

from chalicelib.core import bundles
from chalicelib.streetlife import rules
from chalicelib.streetlife.content import BUNDLE
from chalicelib.streetlife.lives import REPLAY_SECONDS
from chalicelib.streetlife.routes.play import LifeLog
from tests.support import node

TARGET_SECONDS = 2
TWO_YEARS = (730, 900)
LONGEST = (5000, 5000)


def seconds_for(work: Callable[[], None]) -> float:
    """On a new thread, which has to load the rules first, as a cold server does."""
    started = time.process_time()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(work).result()
    return time.process_time() - started


def verify(life: dict[str, Any]) -> None:
    moves = LifeLog(moves=life["moves"]).moves
    replayed = bundles.call(BUNDLE, "verify", life["seed"], moves, seconds=300)
    rules.score(rules.LifeFacts.model_validate(replayed))
    if replayed != life["summary"]:
        raise SystemExit(f"Node and the server disagree about seed {life['seed']}")


def report(days: tuple[int, int], limit_seconds: float, *, skips: bool) -> bool:
    life = node.ask("live-lives", days=days, skips=skips)
    spent = seconds_for(lambda: verify(life))
    print(
        f"{life['summary']['days']:,} days, {'with skips' if skips else 'move by move'},"
        f" {len(life['moves']):,} moves: {spent:.2f} s,"
        f" {spent / limit_seconds:.2f} of the {limit_seconds} s allowed"
    )
    return spent <= limit_seconds


def report_refusal() -> None:
    body = json.dumps({"moves": ["beg"] * (rules.MOST_MOVES + 1)})

    def refuse() -> None:
        try:
            LifeLog.model_validate(json.loads(body))
        except ValidationError:
            return
        raise SystemExit("A log longer than any life was let through")

    print(f"{rules.MOST_MOVES + 1:,} moves: refused in {seconds_for(refuse) * 1000:.0f} ms")


def main() -> None:
    cases = [(TWO_YEARS, TARGET_SECONDS), (LONGEST, REPLAY_SECONDS)]
    met = [report(days, limit, skips=skips) for days, limit in cases for skips in (False, True)]
    report_refusal()
    raise SystemExit(0 if all(met) else "A life took longer to verify than it may.")


if __name__ == "__main__":
    main()
