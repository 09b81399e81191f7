"""Tables of three and four, offers of a draw, and duels in which both act at once."""

import pytest

from tests.places.going import go_into
from tests.support.racing import at_once
from tests.support.social import pushed
from tests.tables.sitting import ask, lay, online, play, read, waiting


@pytest.fixture
def chidi(town):
    return town.player("Chidi")


def table_for(game, host, *guests):
    table = lay(host, "online", game, seats=1 + len(guests)).ok
    return [ask(guest, table, "seats").ok for guest in guests][-1]


def names(table):
    return [seat["name"] for seat in table["seats"]]


def duel(ada, bayo, game="rock-paper-scissors"):
    for player in (ada, bayo):
        go_into(player, "park")
    return ask(bayo, lay(ada, "online", game, to=bayo.id).ok, "seats").ok


def test_a_table_starts_when_its_last_seat_is_taken(town, ada, bayo, chidi):
    table = lay(ada, "online", "whot", seats=3).ok
    for _ in range(2):
        assert names(ask(bayo, table, "seats").ok) == ["Ada", "Bayo", "Open seat"]
    assert waiting(town) == ["Ada"]
    heard = bayo.connect()
    assert ask(chidi, table, "seats").ok["status"] == "playing"
    assert pushed(heard, "notice")[0]["text"] == "Your game of Whot has begun."
    assert waiting(town) == []
    assert [read(who, table).ok["frame"]["you"] for who in (ada, bayo, chidi)] == [0, 1, 2]


def test_a_guest_who_gets_up_frees_the_seat_and_has_seen_no_real_hand(ada, bayo, chidi):
    table = lay(ada, "online", "whot", seats=3).ok
    glimpse = ask(bayo, table, "seats").ok["frame"]["view"]["hand"]
    assert ask(bayo, table, "resign").ok["status"] == "called_off"
    assert read(bayo, table).code == "not_found"
    assert bayo.get("/api/table-games/whot/unfinished").ok["table"] is None
    for guest in (chidi, bayo):
        assert ask(guest, table, "seats").ok
    assert read(chidi, table).ok["frame"]["view"]["hand"] != glimpse


def test_the_host_may_start_early_with_computers_in_the_empty_seats(ada, bayo):
    table = lay(ada, "online", "ludo", seats=4).ok
    assert ask(ada, table, "start").code == "nobody_yet"
    assert ask(bayo, table, "seats").ok
    assert ask(bayo, table, "start").code == "not_host"
    started = ask(ada, table, "start").ok
    assert [seat["computer"] for seat in started["seats"]] == [False, False, True, True]
    assert started["moves"] == ["roll"]


def test_a_computer_stands_in_for_whoever_leaves_until_one_person_is_left(town, ada, bayo, chidi):
    table = table_for("whot", ada, bayo, chidi)
    town.wait(seconds=90)
    assert play(ada, table, "draw").code == "not_your_turn"
    assert ada.get("/api/table-games/whot/unfinished").ok["table"] is None
    assert ask(ada, table, "resign").ok["status"] == "playing"
    assert ask(chidi, table, "computer-moves").ok["steps"][0]["mover"] == 0
    assert ask(bayo, table, "resign").ok["outcome"]["winners"] == [2]


def test_a_shared_phone_never_shows_a_stand_ins_cards(ada):
    table = lay(ada, "pass", "whot", seats=3).ok
    assert ask(ada, table, "resign").ok["frame"]["you"] == 1
    steps = ask(ada, table, "computer-moves").ok["steps"]
    assert {step["you"] for step in steps} == {1}


def test_a_rematch_waits_for_everyone_and_goes_ahead_without_one_who_declines(ada, bayo, chidi):
    table = table_for("whot", ada, bayo, chidi)
    for quitter in (ada, bayo):
        assert ask(quitter, table, "resign").ok
    again = ask(bayo, table, "rematch").ok
    assert ask(ada, table, "rematch").ok["status"] == "waiting"
    assert ask(chidi, again, "resign").ok
    started = read(ada, again).ok
    assert (started["status"], names(started)) == ("playing", ["Ada", "Bayo", "Chip"])


def test_a_rematch_that_ran_out_can_be_offered_again(town, ada, bayo):
    table = online(ada, bayo)
    assert ask(ada, table, "resign").ok
    first = ask(ada, table, "rematch").ok
    town.wait(seconds=300)
    assert ask(bayo, table, "rematch").ok["id"] != first["id"]
    assert ask(ada, table, "rematch").ok["status"] == "playing"


def test_anyone_calls_for_the_next_hand_and_nobody_loses_by_waiting(town, ada, bayo):
    table = online(ada, bayo, "holdem")

    def fold():
        folder = ada if read(ada, table).ok["moves"] else bayo
        assert play(folder, table, "fold").ok["frame"]["between_hands"]
        return folder

    assert play(bayo if fold() is ada else ada, table, "deal").ok
    fold()
    town.wait(seconds=90)
    later = read(ada, table).ok
    assert (later["status"], later["frame"]["view"]["hand_number"]) == ("playing", 3)


def test_a_draw_needs_both_and_playing_on_declines_it(ada, bayo):
    table = online(ada, bayo, "chess")
    assert [ask(ada, table, "draw").ok["status"] for _ in range(2)] == ["playing"] * 2
    assert play(ada, table, "e2-e4").ok["draw_offered_by"] == 0
    assert play(bayo, table, "e7-e5").ok["draw_offered_by"] is None
    assert ask(bayo, table, "draw").ok["status"] == "playing"
    assert ask(ada, table, "draw").ok["outcome"] == {"winners": [], "why": "By agreement"}
    assert ask(ada, lay(ada, "computer", "chess").ok, "draw").code == "no_draw"


def test_both_throws_of_a_duel_can_be_made_at_the_same_moment(ada, bayo):
    table = duel(ada, bayo)
    for number in (0, 2):
        replies = at_once(
            lambda n=number: ask(ada, table, "moves", {"number": n, "move": "rock"}),
            lambda n=number: ask(bayo, table, "moves", {"number": n, "move": "paper"}),
        )
        assert [reply.code for reply in replies] == [None, None]
    assert read(ada, table).ok["outcome"]["winners"] == [1]


def test_a_throw_is_hidden_and_final_whoever_makes_it_first(ada, bayo):
    heard, table = ada.connect(), duel(ada, bayo)
    assert play(bayo, table, "paper").ok["frame"]["view"]["yours"] == "paper"
    assert play(bayo, table, "rock").code == "not_your_turn"
    for seen in (pushed(heard, "table")[-1], read(ada, table).ok):
        assert seen["frame"]["view"]["ready"] == [False, True]
        assert "paper" not in str([seen["frame"], seen["steps"]])
    assert play(ada, table, "paper").ok["frame"]["view"]["points"] == [0, 0]
    assert ask(ada, table, "moves", {"number": 1, "move": "rock"}).code == "moved_on"


@pytest.mark.parametrize(("rolls", "winners"), [(True, [0]), (False, [])])
def test_a_duel_that_runs_out_goes_to_whoever_acted(town, ada, bayo, rolls, winners):
    table = duel(ada, bayo, "dice-duel")
    if rolls:
        assert play(ada, table, "roll").ok
    town.wait(seconds=90)
    assert read(bayo, table).ok["outcome"]["winners"] == winners
