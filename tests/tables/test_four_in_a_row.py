from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.four_in_a_row import choose
from chalicelib.tables.rules.four_in_a_row import FourInARow, FourInARowBoard

GAME = FourInARow()


def board(picture):
    """X moves first."""
    rows = picture.split()[::-1]
    columns = [["XO".index(row[at]) for row in rows if row[at] != "."] for at in range(7)]
    return FourInARowBoard(columns=columns, seat=sum(map(len, columns)) % 2)


def test_a_slanting_line_wins():
    won = board("""
        ...X...
        ..XO...
        .XOO...
        XOOX..X
    """)
    assert GAME.result(won).winners == (0,)


def test_a_line_does_not_run_from_one_column_into_the_next():
    wrapped = board("""
        X......
        X......
        O......
        O......
        XX.....
        OX....O
    """)
    assert GAME.result(wrapped) is None
    assert "0" not in GAME.moves(wrapped)


def test_the_computer_blocks_an_open_pair_before_it_is_too_late():
    danger = board("""
        ...O...
        ..XX...
    """)
    assert choose(danger, GAME.moves(danger), Strength.HARD, Random(1)) in ("1", "4")
