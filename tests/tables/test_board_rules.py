"""The rules that are easy to get wrong, as situations on a board."""

from random import Random

from chalicelib.tables.rules.chess import ChessBoard
from chalicelib.tables.rules.dominoes import DominoesState
from chalicelib.tables.rules.draughts import DraughtsBoard
from chalicelib.tables.rules.ludo import YARD, LudoBoard
from chalicelib.tables.rules.nine_mens_morris import MorrisBoard
from chalicelib.tables.rules.oware import OwareBoard
from tests.tables.matches import after, rules_of, suggestion


def test_chess_is_drawn_on_the_third_repetition():
    chess, shuffle = rules_of("chess"), ["g1-f3", "g8-f6", "f3-g1", "f6-g8"]
    twice = after(chess, chess.setup(2, Random(0)), *shuffle)
    assert chess.result(twice) is None
    assert chess.result(after(chess, twice, *shuffle)).winners == ()


def test_the_chess_computer_finds_mate():
    chess, state = rules_of("chess"), ChessBoard(fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    move = suggestion("chess", state)
    assert chess.result(after(chess, state, move)).why == "Checkmate"


def test_a_draughts_jump_is_forced_to_its_end_and_crowning_stops_it():
    pieces = {33: "r", 62: "r", 26: "w", 12: "w", 14: "w"}
    state = DraughtsBoard(squares="".join(pieces.get(at, ".") for at in range(64)))
    assert rules_of("draughts").moves(state) == ["33-19-5"]
    squares = after(rules_of("draughts"), state, "33-19-5").squares
    assert (squares[5], squares.count("w")) == ("R", 1)


def test_oware_captures_backwards_but_never_everything():
    oware = rules_of("oware")
    assert after(oware, OwareBoard(pits=(0, 0, 0, 0, 0, 2, 1, 2, 4, 0, 0, 0)), "5").stores == (5, 0)
    assert after(oware, OwareBoard(pits=(0, 0, 0, 0, 0, 2, 1, 2, 0, 0, 0, 0)), "5").stores == (0, 0)


def test_oware_feeds_an_empty_row_and_skips_the_pit_it_sowed_from():
    oware, state = rules_of("oware"), OwareBoard(pits=(12, 1, 0, 0, 1, 1) + (0,) * 6)
    assert oware.moves(state) == ["0", "5"]
    assert after(oware, state, "0").pits[:2] == (0, 3)


def test_a_mill_takes_a_piece_that_is_not_in_a_mill():
    morris, start = rules_of("nine-mens-morris"), MorrisBoard(points="00......111.1" + "." * 11)
    assert morris.moves(after(morris, start, "2")) == ["12"]


def test_morris_is_drawn_on_the_third_repetition():
    morris, shuffle = rules_of("nine-mens-morris"), ["0-1", "8-9", "1-0", "9-8"]
    start = MorrisBoard(points="0.0.0.0.1.1.1.1" + "." * 9, in_hand=(0, 0))
    twice = after(morris, start, *shuffle * 2)
    assert morris.result(twice) is None
    assert morris.result(after(morris, twice, "0-1")).winners == ()


def test_oware_seeds_that_only_circle_are_shared_out():
    oware, state = rules_of("oware"), OwareBoard(pits=(1, 0, 0, 0, 0, 0) * 2, stores=(23, 23))
    for _ in range(25):
        assert oware.result(state) is None
        state = after(oware, state, oware.moves(state)[0])
    assert oware.result(state).winners == ()


def test_three_men_fly():
    morris = rules_of("nine-mens-morris")
    three = MorrisBoard(points="0.0.0...1.1.1.1" + "." * 9, in_hand=(0, 0))
    assert "0-23" in morris.moves(three)
    assert "8-23" not in morris.moves(three.but(seat=1))


def ludo(mine, theirs, die):
    tokens = tuple((*places, *[YARD] * (4 - len(places))) for places in (mine, theirs))
    return LudoBoard(tokens=tokens, corners=(0, 2), die=die, choosing=True)


def test_ludo_knocks_back_a_lone_token_except_on_a_star():
    assert after(rules_of("ludo"), ludo([27], [4], die=3), "0").tokens[1][0] == YARD
    assert after(rules_of("ludo"), ludo([31], [8], die=3), "0").tokens[1][0] == 8


def test_ludo_stops_at_a_block_and_needs_an_exact_roll_for_home():
    assert rules_of("ludo").moves(ludo([27, 54, 1], [4, 4], die=5)) == ["2"]


def test_the_hard_ludo_computer_runs_from_danger():
    # The token on 29 is three steps ahead of a rival, and the star on 34 is safe.
    assert suggestion("ludo", ludo([44, 29, 56, 56], [0, 56, 56, 56], die=5)) == "1"


def test_a_domino_is_turned_to_match_the_end_it_is_put_on():
    dominoes, state = (
        rules_of("dominoes"),
        DominoesState(hands=(("25", "01"), ("66",)), stock=("11",), line=("24", "45")),
    )
    assert dominoes.moves(state) == ["25-head", "25-tail"]
    assert after(dominoes, state, "25-head").line == ("52", "24", "45")
    assert dominoes.moves(state.but(seat=1)) == ["draw"]
