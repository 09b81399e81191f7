"""Backgammon's checkers, its cube and its match."""

import pytest

from chalicelib.tables.rules.backgammon import RULES, BackgammonBoard
from chalicelib.tables.rules.checkers import BAR, OFF
from tests.tables.matches import after, suggestion


def board(mine, theirs, dice=(), **match):
    sides = [tuple(side.get(point, 0) for point in range(26)) for side in (mine, theirs)]
    return BackgammonBoard(checkers=tuple(sides), left=dice, **match)


def test_a_checker_enters_from_the_bar_first_and_not_on_a_made_point():
    assert RULES.moves(board({BAR: 1, 13: 2}, {3: 2}, (3, 5))) == ["25-20"]


def test_the_higher_die_is_played_when_only_one_can_be():
    assert RULES.moves(board({24: 1}, {8: 2}, (2, 5))) == ["24-19"]


def test_bearing_off_needs_everyone_home():
    assert f"3-{OFF}" not in RULES.moves(board({7: 1, 3: 1}, {1: 2}, (3, 3)))
    assert RULES.moves(board({4: 1, 3: 1}, {1: 2}, (6, 6))) == [f"4-{OFF}"]


@pytest.mark.parametrize(
    ("loser", "cube", "points"),
    [({OFF: 1, 6: 14}, 1, 1), ({6: 15}, 1, 2), ({6: 14, 19: 1}, 1, 3), ({6: 15}, 2, 4)],
)
def test_a_gammon_counts_twice_and_a_backgammon_three_times_the_cube(loser, cube, points):
    ended = after(RULES, board({OFF: 14, 1: 1}, loser, (2, 1), cube=cube), "1-0")
    assert ended.scores == (points, 0)
    assert bool(RULES.result(ended)) == (points >= 3)


def test_only_the_side_that_took_a_double_may_double_again():
    taken = after(RULES, BackgammonBoard(), "double", "take")
    assert (taken.cube, RULES.moves(taken)) == (2, ["roll"])
    assert RULES.moves(taken.but(seat=1)) == ["roll", "double"]


def test_a_drop_gives_up_the_stake_and_one_game_without_the_cube_follows_match_point():
    dropped = after(RULES, BackgammonBoard(scores=(1, 0)), "double", "drop", "deal")
    trailer_to_roll = dropped.but(seat=1, left=())
    assert (dropped.scores, RULES.moves(trailer_to_roll)) == ((2, 0), ["roll"])

    last_checker = board({OFF: 1, 6: 14}, {OFF: 14, 1: 1}).checkers
    won = after(RULES, trailer_to_roll.but(checkers=last_checker, left=(2, 1)), "1-0", "deal")
    assert (won.scores, RULES.moves(won.but(seat=1, left=()))) == ((2, 1), ["roll", "double"])


def test_the_hard_computer_doubles_a_long_lead_and_drops_against_one():
    ahead, level = board({3: 15}, {6: 15}), board({6: 15}, {6: 15})
    assert [suggestion("backgammon", race) for race in (ahead, level)] == ["double", "roll"]
    answers = [suggestion("backgammon", after(RULES, race, "double")) for race in (ahead, level)]
    assert answers == ["drop", "take"]
