from itertools import combinations

from chalicelib.core.work import transact
from chalicelib.houses.rules import HouseRules
from chalicelib.moderation import reports
from chalicelib.social import wardrobe
from chalicelib.town.layout import lot_at
from tests.places.going import enter
from tests.support.social import HOUSE, build_house


def standing(town):
    return town.visitor.get(f"/api/public/houses/{town.round}").ok["houses"]


def next_town(town):
    """The signs of the next town's houses."""
    town.tick()
    town.end_hour(seconds_before=20)
    town.end_hour()
    return sorted(house["design"]["sign"] for house in standing(town))


def test_a_house_stands_from_the_next_town_until_it_is_switched_off(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    town.tick()
    assert build_house(ada).ok["plan"] == {"design": HOUSE, "shown": True}
    build_house(bayo, shown=False, sign="Hidden")
    assert town.public["tiles"] == 400
    assert (next_town(town), town.public["tiles"]) == (["Home"], 405)
    build_house(ada, shown=False)
    assert town.public["tiles"] == 405
    assert (next_town(town), town.public["tiles"]) == ([], 400)


def test_when_houses_do_not_all_fit_the_longest_waiting_go_first(town):
    town.configure(HouseRules, houses_per_round=2)
    town.tick()
    owners = {name: town.player(name) for name in ("Ada", "Bayo", "Chidi", "Dayo")}
    for name, owner in owners.items():
        build_house(owner, sign=name)
        town.wait(seconds=1)
    build_house(owners["Ada"], sign="Ada", style="modern")
    assert [next_town(town) for _ in range(3)] == [
        ["Ada", "Bayo"],
        ["Chidi", "Dayo"],
        ["Ada", "Bayo"],
    ]
    assert town.public["tiles"] == 410


def test_houses_stand_apart_on_ordinary_lots(town):
    town.tick()
    for name in ("Ada", "Bayo", "Chidi", "Dayo"):
        build_house(town.player(name))
    next_town(town)
    lots = [lot_at(town.round, house["tile"]) for house in standing(town)]
    assert len(lots) == 4
    assert {lot.kind for lot in lots} <= {"cottage", "bungalow", "townhouse"}
    assert all(abs(a.x - b.x) + abs(a.z - b.z) > 1 for a, b in combinations(lots, 2))


def test_anyone_can_visit_a_house_and_a_reported_sign_comes_down(town):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    build_house(ada)
    next_town(town)
    town.start_hunt()
    visit = enter(bayo, standing(town)[0]["tile"]).ok
    assert (visit["place"]["kind"], visit["place"]["name"]) == ("player_house", "Home")
    assert bayo.post("/api/reports", {"kind": "house", "id": ada.id, "reason": "spam"}).code is None
    transact(lambda work: reports.KINDS["house"].remove(work, ada.id))
    home = enter(ada, visit["place"]["tile"]).ok
    assert (home["place"]["name"], home["paid"], visit["paid"]) == ("Ada's house", 0, 10)


def test_a_late_snapshot_never_resizes_a_town_in_its_hunt(town):
    build_house(town.player("Ada"))
    town.timers = False
    town.wait(hours=1, minutes=10)
    town.tick()
    assert town.public["tiles"] == 400


def test_what_cannot_be_built(town):
    ada = town.player("Ada")
    assert build_house(ada, sign="fuck off").code == "rude_words"
    assert build_house(ada, sign="x" * 25).code == "invalid_input"
    assert build_house(ada, wall="url(x)").code == "invalid_input"
    assert build_house(ada, style="castle").code == "locked_item"
    assert ada.get("/api/houses/mine").ok["plan"] is None
    transact(lambda work: wardrobe.unlock(work, ada.id, "castle"))
    assert build_house(ada, style="castle").code is None
