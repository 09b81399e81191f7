"""Dominoes, Whot and crazy eights: special cards, scoring, and the computer's memory."""

from chalicelib.tables.rules import crazy_eights, dominoes, whot
from tests.tables.matches import after, cards, positions, suggestion

EIGHTS, DOMINOES = crazy_eights.RULES, dominoes.RULES


def eights(mine, theirs, stock="", pile="KD", scores=(0, 0)):
    hands, suit = (cards(mine), cards(theirs)), pile[-1]
    return crazy_eights.EightsState(
        hands=hands, stock=cards(stock), pile=cards(pile), suit=suit, scores=scores
    )


def test_a_pick_two_is_passed_on_and_adds_up():
    hands = (cards("circle:2 star:7"), cards("star:2 circle:3 whot:20"))
    state = whot.WhotState(hands=hands, stock=whot.PACK[2:12], pile=("circle:7",), shape="circle")
    attacked = after(whot.RULES, state, "circle:2")
    assert whot.RULES.moves(attacked) == ["star:2", "draw"]
    assert len(after(whot.RULES, attacked, "star:2", "draw").hands[0]) == 5
    assert len(whot.PACK) == 54


def test_an_eight_names_the_suit():
    assert EIGHTS.moves(after(EIGHTS, eights("8S 2C", "3S 4H", "9C"), "8S-H")) == ["4H", "draw"]


def test_the_pile_becomes_the_stock_twice_and_no_more():
    state = eights("2C", "3S", stock="9C", pile="4H 5H KH")
    refilled = after(EIGHTS, state, "draw")
    assert (sorted(refilled.stock), refilled.pile) == (["4H", "5H"], ("KH",))
    assert EIGHTS.moves(after(EIGHTS, state.but(reshuffles=2), "draw")) == ["pass"]


def test_going_out_scores_the_other_hands_until_somebody_reaches_the_target():
    out = after(EIGHTS, eights("2D", "8S KH AC 4C", scores=(34, 90)), "2D")
    assert (out.scores, EIGHTS.result(out)) == ((99, 90), None)
    dealt = after(EIGHTS, out, "deal")
    assert (dealt.scores, dealt.seat, len(dealt.hand)) == ((99, 90), 1, 7)
    assert EIGHTS.result(after(EIGHTS, eights("2D", "AC", scores=(99, 90)), "2D")).winners == (0,)


def test_a_blocked_line_scores_the_difference_for_the_lightest_hand():
    state = dominoes.DominoesState(hands=(("45",), ("01",)), stock=(), line=("66",), scores=(0, 0))
    assert after(DOMINOES, state, "pass", "pass").scores == (0, 8)
    assert after(DOMINOES, state.but(hands=(("12",), ("03",))), "pass", "pass").scores == (0, 0)


def test_hands_are_shown_only_for_the_count():
    for game in ("dominoes", "whot", "crazy-eights"):
        states = positions(game, [None] * 3, 0)
        assert all(bool(state.shown) == state.between_hands for state in states)


def test_the_hard_computer_calls_the_suit_that_a_rival_could_not_follow():
    for suit in "CS":
        state = eights("8H 8D", "2H 3H 4H", stock="KD 5D 6D", pile=f"K{suit}").but(seat=1)
        assert suggestion("crazy-eights", after(EIGHTS, state, "draw", "KD"))[-1] == suit
