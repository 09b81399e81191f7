from tests.indoors.doing import dance, order, play_track, sit, take_photo
from tests.places.going import go_into

_MOVES = "groove hands_up shaku_shaku disco_point body_wave gwara_gwara legwork spin"


def sat(doer, wish):
    go_into(doer.player, wish.subject("club", "library"))
    assert sit(doer.player).ok


def ordered(doer, wish):
    go_into(doer.player, "restaurant")
    assert order(doer.player, wish.nth).ok
    doer.town.wait(seconds=10)


def danced(doer, wish):
    go_into(doer.player, "club")
    assert dance(doer.player, _MOVES.split()[wish.nth]).ok


def used_thing(doer, wish):
    go_into(doer.player, "club")
    use = {"dj_deck": play_track, "photo_booth": take_photo}[wish.subject("dj_deck")]
    assert use(doer.player).code is None
