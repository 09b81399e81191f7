"""What must hold for every table game."""

import subprocess
import sys
from random import Random

import pytest

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.library import LISTINGS
from scripts.perft import leaves
from tests.tables.matches import FULL, positions, rules_of, tally


def each(listings):
    return pytest.mark.parametrize("listing", listings, ids=lambda listing: listing.id)


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("chess", [20, 400, 8_902, 197_281]),
        ("draughts", [7, 49, 302, 1_469, 7_361]),
        ("reversi", [4, 12, 56, 244, 1_396]),
    ],
)
def test_move_trees_have_the_published_counts(game, counts):
    rules = rules_of(game)
    start = rules.setup(2, Random(0))
    assert [leaves(rules, start, depth + 1) for depth in range(len(counts))] == counts


@each(LISTINGS)
def test_random_play_ends_and_every_state_can_be_stored(listing):
    rules = listing.rules
    for seed in range(60 if FULL else 6):
        seats = 2 + seed % (listing.most_seats - 1)
        *playing, last = positions(listing.id, [None] * seats, seed)
        assert set(rules.result(last).winners) <= set(range(seats))
        for state in playing[::5]:
            assert rules.state_type.model_validate_json(state.model_dump_json()) == state
            moves = rules.moves(state)
            assert not any(other.startswith(f"{move}-") for move in moves for other in moves)


@each([listing for listing in LISTINGS if listing.most_seats == 4])
def test_computers_of_every_strength_finish_a_game_for_four(listing):
    for seed in range(5):
        *_, last = positions(listing.id, [*Strength, None], seed)
        assert listing.rules.result(last).why


def redealt(state, seat, dice):
    """The same table with every card that this seat cannot see shuffled."""
    hands = getattr(state, "hands", ())
    unseen = [*state.stock, *(card for at, hand in enumerate(hands) if at != seat for card in hand)]
    cards = iter(dice.sample(unseen, len(unseen)))
    hands = [
        hand if at == seat else tuple(next(cards) for _ in hand) for at, hand in enumerate(hands)
    ]
    return state.but(stock=tuple(cards), **({"hands": tuple(hands)} if hands else {}))


@each([listing for listing in LISTINGS if listing.category == "Cards" or listing.id == "dominoes"])
def test_no_view_depends_on_a_hidden_card(listing):
    rules, dice, changed = listing.rules, Random(0), 0
    for state in (state for seed in range(5) for state in positions(listing.id, [None] * 3, seed)):
        for seat in range(3):
            other = redealt(state, seat, dice)
            changed += other != state
            assert rules.view(other, seat) == rules.view(state, seat)
    assert changed > 50


SKILLED = [listing for listing in LISTINGS if listing.skill_counts]
# Where dice or cards play a part, it takes more games to tell.
GAMES = {"backgammon": 20, "holdem": 20, "go-fish": 300, "whot": 60} | dict.fromkeys(
    ("ludo", "dominoes", "crazy-eights"), 30
)


@each(SKILLED if FULL else Random(2).sample(SKILLED, 3))
def test_the_strongest_computer_clearly_beats_the_weakest(listing):
    games = GAMES.get(listing.id, 10 if FULL else 2)
    hard, easy = tally(listing.id, Strength.HARD, Strength.EASY, games)
    assert hard >= 0.7 * games, (hard, easy)


def test_starting_the_app_loads_no_rules_of_a_game():
    probe = "import sys, app; print([name for name in sys.modules if name.endswith('chess')])"
    loaded = subprocess.run(
        [sys.executable, "-c", probe], capture_output=True, text=True, check=True
    )
    assert loaded.stdout.strip() == "[]"
