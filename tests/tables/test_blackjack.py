"""What each blackjack hand pays, and who is dealt in."""

import pytest

from chalicelib.tables.rules.blackjack import RULES, BlackjackState, Box
from tests.tables.matches import after, cards


@pytest.mark.parametrize(
    ("hand", "shown", "stock", "moves", "gain"),
    [
        ("TS 8H", "TD", "8C", ["stand"], 0),
        ("TS 6H", "6D", "KC 9C TC", ["hit"], -10),
        ("TS 6H", "TD", "9C", ["surrender"], -5),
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
    assert after(RULES, state, *moves).chips == (100 + gain,)


def test_only_the_first_two_cards_may_be_surrendered():
    box = Box(seat=0, bet=10).given("3S", "3H")
    state = BlackjackState(phase="play", chips=(90,), boxes=(box,), stock=cards("2C 2D 2H"))
    assert "surrender" in RULES.moves(state)
    for move in ("hit", "split"):
        assert "surrender" not in RULES.moves(after(RULES, state, move))


def test_a_seat_that_cannot_bet_sits_out():
    dealt = after(RULES, BlackjackState(chips=(50, 5, 50)), "10", "20")
    assert [(box.seat, len(box.cards)) for box in dealt.boxes] == [(0, 2), (2, 2)]
