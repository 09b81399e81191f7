"""Plays lives in Node, and checks that the server makes the same of their moves.

uv run python -m scripts.verify_lives [LIVES]
"""

import argparse

from chalicelib.core import bundles
from chalicelib.streetlife import rules
from chalicelib.streetlife.content import BUNDLE
from chalicelib.streetlife.rules import LifeFacts
from tests.support import node

PILOTS = ("risky", "balanced", "safe")


def differences(seed: int) -> list[str]:
    """The names of the facts on which the two disagree. Every other life skips by the month."""
    in_node = node.ask("live-lives", seed=seed, pilot=PILOTS[seed % 3], skips=seed % 2 == 1)
    try:
        replayed = bundles.call(BUNDLE, "verify", seed, in_node["moves"], seconds=60)
    except bundles.BundleError as error:
        return [f"the moves ({error})"]
    score = rules.score(LifeFacts.model_validate(replayed)).model_dump()
    ours, theirs = replayed | {"score": score}, in_node["summary"] | {"score": in_node["score"]}
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lives", type=int, nargs="?", default=100)
    lives = parser.parse_args().lives
    if lives < 1:
        parser.error("lives must be at least 1")
    wrong = [(seed, names) for seed in range(lives) if (names := differences(seed))]
    for seed, names in wrong:
        print(f"Seed {seed}: Node and the server disagree on {', '.join(names)}")
    print(f"{lives - len(wrong)} of {lives} lives replay and score alike.")
    raise SystemExit(1 if wrong else 0)


if __name__ == "__main__":
    main()
