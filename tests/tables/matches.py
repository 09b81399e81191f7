"""Whole games played straight on the rules."""

import os
from random import Random

from chalicelib.tables import library

FULL = bool(os.environ.get("NEWTOWN_FULL"))
MOST_MOVES = 3_000


def rules_of(game):
    return library.find(game).rules


def positions(rules, strengths, seed):
    """Every state of one game, the last included. A seat of strength None moves at random."""
    dice = Random(seed)
    state = rules.setup(len(strengths), dice)
    for _ in range(MOST_MOVES):
        yield state
        if rules.result(state):
            return
        moves, strength = rules.moves(state), strengths[state.seat]
        if strength is None:
            move = dice.choice(moves)
        else:
            move = rules.choose(rules.view(state, state.seat), moves, strength, dice)
        assert move in moves
        before, state = state, rules.apply(state, move, dice)
        assert rules.tell(before, move, state)
    raise AssertionError("The game did not end")


def tally(rules, one, other, games):
    """The wins of each of two strengths, who take turns to sit first."""
    wins = [0, 0]
    for seed in range(games):
        *_, last = positions(rules, (other, one) if seed % 2 else (one, other), seed)
        for seat in rules.result(last).winners:
            wins[(seat + seed) % 2] += 1
    return wins


def after(rules, state, *moves):
    for move in moves:
        assert move in rules.moves(state)
        state = rules.apply(state, move, Random(0))
    return state
