from tests.indoors.doing import dance, poses, sit
from tests.places.going import go_into
from tests.support.racing import at_once


def test_a_seat_holds_one_person_for_three_minutes(town, clubbers):
    ada, bayo = clubbers
    assert sit(ada, 2).ok["seat"] == 2
    town.wait(seconds=179)
    assert sit(bayo, 2).code == "seat_taken"
    town.wait(seconds=1)
    assert sit(bayo, 2).ok["seat"] == 2
    assert sit(ada, 2).code == "seat_taken"


def test_sitting_again_wins_no_more_time_and_counts_once(town, clubbers, deeds):
    ada, _ = clubbers
    until = sit(ada).ok["seated_until"]
    town.wait(seconds=100)
    assert sit(ada).ok["seated_until"] == until
    assert deeds == [("sat", "club", "")]


def test_two_racing_for_one_seat_get_one(town, clubbers):
    ada, bayo = clubbers
    town.timers = False
    for seat in range(4):
        replies = at_once(lambda seat=seat: sit(ada, seat), lambda seat=seat: sit(bayo, seat))
        assert {reply.code for reply in replies} == {None, "seat_taken"}
        assert [pose["seat"] for pose in poses(ada).values()].count(seat) == 1


def test_a_seat_taken_between_looking_and_sitting_is_refused(town, clubbers):
    ada, bayo = clubbers
    town.before_next_commit(lambda: sit(bayo))
    assert sit(ada).code == "seat_taken"
    assert poses(ada)["Bayo"]["seat"] == 0


def test_standing_dancing_or_leaving_frees_the_seat(clubbers):
    ada, bayo = clubbers
    for give_up in (
        lambda: ada.delete("/api/seats"),
        lambda: dance(ada),
        lambda: go_into(ada, "bank"),
    ):
        bayo.delete("/api/seats")
        assert sit(ada).code is None
        give_up()
        assert sit(bayo).code is None


def test_a_seat_must_exist_and_be_in_your_room(town, clubbers):
    ada, _ = clubbers
    assert sit(ada, 6).status == 404
    assert sit(ada, -1).status == 422
    assert sit(town.player("Chidi")).code == "not_inside"
