"""The rules that are easy to get wrong, as hands of cards."""

from itertools import pairwise
from random import Random

import pytest

from chalicelib.tables.rules import whot
from chalicelib.tables.rules.blackjack import BlackjackState, Box
from chalicelib.tables.rules.crazy_eights import EightsState
from chalicelib.tables.rules.go_fish import FishState
from chalicelib.tables.rules.holdem import HoldemState, Stack
from chalicelib.tables.rules.poker_hands import ranking
from tests.tables.matches import after, positions, rules_of


def cards(text):
    return tuple(text.split())


def test_a_pick_two_is_passed_on_and_adds_up():
    hands = (cards("circle:2 star:7"), cards("star:2 circle:3 whot:20"))
    state = whot.WhotState(hands=hands, stock=whot.PACK[2:12], pile=("circle:7",), shape="circle")
    attacked = after(whot.RULES, state, "circle:2")
    assert whot.RULES.moves(attacked) == ["star:2", "draw"]
    assert len(after(whot.RULES, attacked, "star:2", "draw").hands[0]) == 5
    assert len(whot.PACK) == 54


def test_an_eight_names_the_suit():
    eights = rules_of("crazy-eights")
    state = EightsState(hands=(cards("8S 2C"), cards("3S 4H")), stock=(), pile=("KD",), suit="D")
    assert eights.moves(after(eights, state, "8S-H")) == ["4H"]


def test_a_catch_makes_a_book_and_keeps_the_turn():
    hands = (cards("QS QH 2C"), cards("QD QC 5H"))
    state = FishState(hands=hands, stock=cards("9C"), books=("", ""), heard=("", ""))
    caught = after(rules_of("go-fish"), state, "Q")
    assert (caught.books, caught.seat) == (("Q", ""), 0)
    assert after(rules_of("go-fish"), caught, "2").seat == 1


@pytest.mark.parametrize(
    ("hand", "shown", "stock", "moves", "gain"),
    [
        ("TS 8H", "TD", "8C", ["stand"], 0),
        ("TS 6H", "6D", "KC 9C TC", ["hit"], -10),
        ("6S 5H", "6D", "9C KC TC", ["double"], 20),
        ("AS AH", "9D", "KC 2C TC", ["split"], 0),
        ("TS 8H", "AD", "6C", ["decline", "stand"], 10),
        ("TS 8H", "AD", "KC", ["insure"], 0),
        ("AS KH", "AD", "6C", ["decline"], 15),
    ],
)
def test_blackjack_pays(hand, shown, stock, moves, gain):
    state = BlackjackState(
        phase="insure" if shown == "AD" else "play",
        chips=(90,),
        boxes=(Box(seat=0, bet=10).given(*cards(hand)),),
        dealer=(shown,),
        stock=cards(stock),
    )
    assert after(rules_of("blackjack"), state, *moves).chips == (100 + gain,)


def test_poker_hands_rank_in_order():
    rising = [
        "AS KD 9H 7C 5S 3D 2H",
        "2S 2D 9H 7C 5S KD JH",
        "9S 9D 7H 7C 5S 5D 2H",
        "9S 9D 7H 7C 5S 5D AH",
        "3S 3D 3H 7C 9S KD JH",
        "AS 2D 3H 4C 5S KD KH",
        "6S 2D 3H 4C 5S KD KH",
        "2S 3S 4S 5S 9S 6D 7H",
        "2S 2D 2H 3C 3S 3D AH",
        "2S 2D 2H 2C 3S 3D 3H",
        "AS 2S 3S 4S 5S 6D KS",
    ]
    assert all(ranking(cards(low)) < ranking(cards(high)) for low, high in pairwise(rising))


def test_a_short_all_in_wins_only_the_main_pot():
    state = HoldemState(
        seat=2,
        hand_number=1,
        button=0,
        stacks=(Stack(chips=20).putting(20), Stack(chips=50).putting(50), Stack(chips=80)),
        hands=(cards("AS AH"), cards("KS KH"), cards("QS QH")),
        stock=cards("2C 7D 9C 3D JH"),
    )
    paid = after(rules_of("holdem"), state, "call")
    assert [stack.chips for stack in paid.stacks] == [60, 60, 30]


def test_holdem_keeps_every_chip_and_shows_cards_only_at_a_showdown():
    for seed in range(40):
        for state in positions(rules_of("holdem"), [None] * 4, seed):
            assert (
                sum(stack.chips for stack in state.stacks) + (0 if state.paid else state.pot)
                == 1200
            )
            is_showdown = state.paid and len(state.live_after(0)) > 1
            assert all(
                bool(stack.shown) == (is_showdown and not stack.folded) for stack in state.stacks
            )


def test_the_first_throw_of_a_duel_gives_nothing_away():
    duel = rules_of("rock-paper-scissors")
    start = duel.setup(2, Random(0))
    thrown = {throw: after(duel, start, throw) for throw in duel.moves(start)}
    seen = {
        (duel.view(state, 1), duel.tell(start, throw, state)) for throw, state in thrown.items()
    }
    assert len(seen) == 1
    assert after(duel, thrown["rock"], "paper").points == (0, 1)
