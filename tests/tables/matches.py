"""Whole games played straight on the rules."""

import os
from random import Random

from chalicelib.tables import library
from chalicelib.tables.computers.contract import Strength

FULL = bool(os.environ.get("NEWTOWN_FULL"))
MOST_MOVES = 3_000


def rules_of(game):
    return library.find(game).rules


def positions(game, strengths, seed):
    """Every state of one game, the last included. A seat of strength None moves at random."""
    listing, dice = library.find(game), Random(seed)
    rules = listing.rules
    state = rules.setup(len(strengths), dice)
    for _ in range(MOST_MOVES):
        yield state
        if rules.result(state):
            return
        moves, strength = rules.moves(state), strengths[state.seat]
        if strength is None:
            move = dice.choice(moves)
        else:
            move = listing.computer.choose(rules.view(state, state.seat), moves, strength, dice)
        assert move in moves
        before, state = state, rules.apply(state, move, dice)
        assert rules.tell(before, move, state).words
    raise AssertionError("The game did not end")


def tally(game, one, other, games):
    """The wins of each of two strengths, who take turns to sit first."""
    wins = [0, 0]
    for seed in range(games):
        *_, last = positions(game, (other, one) if seed % 2 else (one, other), seed)
        for seat in rules_of(game).result(last).winners:
            wins[(seat + seed) % 2] += 1
    return wins


def suggestion(game, state):
    """The hard computer's move."""
    listing = library.find(game)
    seen, moves = listing.rules.view(state, state.seat), listing.rules.moves(state)
    return listing.computer.choose(seen, moves, Strength.HARD, Random(0))


def cards(text):
    return tuple(text.split())


def after(rules, state, *moves):
    for move in moves:
        assert rules.allows(state, move), move
        state = rules.apply(state, move, Random(0))
    return state
