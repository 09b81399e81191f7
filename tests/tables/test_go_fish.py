"""Go fish, and what its hard computer works out."""

from collections import Counter

from chalicelib.tables.computers.go_fish import recall
from chalicelib.tables.rules.go_fish import RULES, FishState
from tests.tables.matches import after, cards, positions


def test_a_catch_makes_a_book_and_keeps_the_turn():
    hands = (cards("QS QH 2C"), cards("QD QC 5H"))
    state = FishState(hands=hands, stock=cards("9C"), books=("", ""), banked=(0, 0))
    caught = after(RULES, state, "Q")
    assert (caught.books, caught.seat) == (("Q", ""), 0)
    assert after(RULES, caught, "2").seat == 1


def test_three_deals_share_out_thirty_nine_books():
    *_, last = positions("go-fish", [None] * 3, 0)
    assert sum(last.scores) == 39


def test_whatever_the_computer_infers_about_a_hand_is_true():
    cards_known = ruled_out = 0
    for seed in range(3):
        for state in list(positions("go-fish", [None] * (2 + seed), seed))[::3]:
            for known, hand in zip(recall(RULES.view(state, 0)), state.hands, strict=True):
                held = Counter(card[0] for card in hand)
                assert known.ranks <= held
                others = held - known.ranks
                assert len(known.mysteries) == others.total()
                for rank, count in others.items():
                    assert count <= sum(rank not in lacked for lacked in known.mysteries)
                cards_known += known.ranks.total()
                ruled_out += sum(map(len, known.mysteries))
    assert min(cards_known, ruled_out) > 1_000
