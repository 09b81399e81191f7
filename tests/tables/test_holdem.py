"""How poker hands rank, what may be bet, and who takes the pot."""

from itertools import pairwise
from random import Random

from chalicelib.tables.rules.holdem import RULES, HoldemState, Stack
from chalicelib.tables.rules.poker_hands import ranking
from tests.tables.matches import after, cards, positions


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
    paid = after(RULES, state, "call")
    assert [stack.chips for stack in paid.stacks] == [60, 60, 30]


def test_holdem_keeps_every_chip_and_shows_cards_only_at_a_showdown():
    for seed in range(40):
        for state in positions("holdem", [None] * 4, seed):
            assert (
                sum(stack.chips for stack in state.stacks)
                + (0 if state.between_hands else state.pot)
                == 1200
            )
            is_showdown = state.between_hands and len(state.live_after(0)) > 1
            assert all(
                bool(stack.shown) == (is_showdown and not stack.folded) for stack in state.stacks
            )


def test_a_raise_is_any_amount_from_the_last_raise_up_to_all_in():
    raised = after(RULES, RULES.setup(2, Random(0)), "raise:37")
    allowed = [total for total in range(400) if RULES.allows(raised, f"raise:{total}")]
    assert allowed == list(range(37 + 27, 301))
    for odd in ("", "070", "70.5", "７０", "70 "):
        assert not RULES.allows(raised, f"raise:{odd}")


def test_an_all_in_for_less_than_a_raise_does_not_reopen_the_betting():
    stacks = (Stack(chips=300), Stack(chips=60), Stack(chips=300))
    state = RULES.setup(3, Random(0)).but(seat=0, stacks=stacks, board=cards("2C 7D 9C"))
    assert RULES.moves(after(RULES, state, "raise:50", "raise:60", "call")) == ["fold", "call"]


def test_a_seat_with_no_chips_is_dealt_out_and_the_game_goes_on():
    stacks = (Stack(chips=500), Stack(chips=0), Stack(chips=400))
    ended = RULES.setup(3, Random(0)).but(button=0, stacks=stacks, between_hands=True)
    assert RULES.result(ended) is None
    dealt = after(RULES, ended, "deal")
    assert (dealt.button, [stack.bet for stack in dealt.stacks]) == (2, [10, 0, 5])
    assert RULES.view(dealt, 1).hand == ()
