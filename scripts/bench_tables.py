"""Play the hard computer against the easy one, and time its slowest move."""

import time
from random import Random

import typer

from chalicelib.tables.library import LISTINGS, Listing
from chalicelib.tables.rules.contract import Strength

_LIMIT_SECONDS = 1


def play(listing: Listing, seed: int) -> tuple[bool, float]:
    """Whether the hard computer won, and the processor time of the slowest move."""
    rules, dice, hard_seat, slowest = listing.rules, Random(seed), seed % 2, 0.0
    state = rules.setup(2, dice)
    while (outcome := rules.result(state)) is None:
        strength = Strength.HARD if state.seat == hard_seat else Strength.EASY
        began = time.process_time()
        move = rules.choose(rules.view(state, state.seat), rules.moves(state), strength, dice)
        slowest = max(slowest, time.process_time() - began)
        state = rules.apply(state, move, dice)
    return outcome.winners == (hard_seat,), slowest


def main(games: int = 10) -> None:
    for listing in (listing for listing in LISTINGS if listing.skill_counts):
        wins, seconds = zip(*(play(listing, seed) for seed in range(games)), strict=True)
        share = max(seconds) / _LIMIT_SECONDS
        print(f"{listing.id:17} won {sum(wins)} of {games}; slowest move {share:.2f} of the limit")


if __name__ == "__main__":
    typer.run(main)
