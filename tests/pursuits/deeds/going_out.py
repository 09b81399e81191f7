from chalicelib.places.rules import FeeRules
from chalicelib.town import layout
from tests.places.going import enter, go_into
from tests.support.social import build_house


def open_kinds(town):
    lots = layout.directory(town.round, town.public["tiles"])
    return [kind for kind in dict.fromkeys(lot.kind for lot in lots) if FeeRules().entry_fee(kind)]


def entered_place(doer, wish):
    assert doer.player.post("/api/places/leave").code is None
    kinds = wish.goal.subjects or open_kinds(doer.town)
    go_into(doer.player, kinds[wish.nth % len(kinds)])


def visited_house(doer, wish):
    town = doer.town
    assert build_house(doer.someone()).ok
    town.tick()
    town.end_hour(seconds_before=20)
    town.end_hour()
    town.start_hunt()
    [house] = town.visitor.get(f"/api/public/houses/{town.round}").ok["houses"]
    assert enter(doer.player, house["tile"]).ok


def rode(doer, wish):
    doer.town.start_hunt()
    ride = wish.subject("bus", "train", "boat", "balloon", "car")
    assert doer.player.post("/api/rides", {"ride": ride}).ok
