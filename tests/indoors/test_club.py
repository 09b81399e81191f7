from tests.indoors.doing import dance, play_track, poses, spray, take_photo
from tests.places.going import go_into
from tests.support.social import pushed


def test_the_room_sees_a_move_and_a_partner(clubbers, deeds):
    ada, bayo = clubbers
    dance(ada, "legwork", bayo)
    dance(bayo, "spin", regular=1)
    seen = {name: (pose["move"], pose["partner"]) for name, pose in poses(bayo).items()}
    assert seen == {"Ada": ("legwork", bayo.id), "Bayo": ("spin", "regular:1")}
    assert deeds == [("danced", "legwork", bayo.id), ("danced", "spin", "")]
    assert ada.delete("/api/dances").ok["move"] is None


def test_a_partner_is_one_other_person_in_the_room_who_has_not_blocked_you(town, clubbers):
    ada, bayo = clubbers
    assert dance(ada, partner=town.player("Chidi")).code == "partner_gone"
    assert dance(ada, partner=ada).code == "yourself"
    assert dance(ada, partner=bayo, regular=0).code == "two_partners"
    assert dance(ada, "moonwalk").status == 422
    dance(bayo)
    assert bayo.put(f"/api/blocks/{ada.id}").code is None
    assert dance(ada, partner=bayo).code == "blocked"
    assert spray(ada, bayo, 100).code == "blocked"


def test_spraying_moves_mint_to_a_dancer_in_front_of_the_room(clubbers):
    ada, bayo = clubbers
    before = ada.mint, bayo.mint
    assert spray(ada, bayo, 10_00).code == "not_dancing"
    dance(bayo)
    heard = bayo.connect()
    assert spray(ada, bayo, 10_00).ok == {"left_today": 490_00}
    assert spray(ada, bayo, 400_00).code == "not_enough_mint"
    assert (ada.mint, bayo.mint) == (before[0] - 10_00, before[1] + 10_00)
    assert pushed(heard, "sprayed") == [{"giver": ada.id, "dancer": bayo.id, "amount": 10_00}]


def test_a_track_plays_for_half_a_minute_before_another_dj_cuts_in(town, clubbers, deeds):
    ada, bayo = clubbers
    play_track(ada, "disco")
    assert play_track(ada, "house").ok["track"] == "house"
    town.wait(seconds=29)
    assert play_track(bayo).code == "deck_busy"
    town.wait(seconds=1)
    assert play_track(bayo, "amapiano").ok["track"] == "amapiano"
    take_photo(ada)
    assert [subject for _, subject, _ in deeds] == ["dj_deck"] * 3 + ["photo_booth"]


def test_a_bank_has_no_floor_deck_or_booth(clubbers):
    ada, bayo = clubbers
    dance(bayo)
    go_into(ada, "bank")
    replies = dance(ada), play_track(ada), take_photo(ada), spray(ada, bayo, 100)
    assert {reply.code for reply in replies} == {"not_here"}
