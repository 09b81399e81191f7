from itertools import islice

from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.ledger.accounts import written
from chalicelib.npcs.rules import RegularRules
from chalicelib.town import layout
from tests.indoors.doing import sit
from tests.places.going import go_into
from tests.pursuits.deeds.adventures import meet, regulars, talk, wait_for_event
from tests.pursuits.doer import Doer


def test_a_place_has_its_own_regulars_and_you_must_go_in_to_talk(town):
    ada = town.player("Ada")
    tile = go_into(ada, "club")["tile"]
    cast = town.visitor.get(f"/api/public/regulars/{town.round}/{tile}").ok["regulars"]
    assert cast[0]["title"] == "Raver"
    assert len({each["name"] for each in cast}) == len({each["title"] for each in cast}) == 3
    assert ada.post(f"/api/regulars/{cast[0]['id']}/talk").ok["has_offer"]
    go_into(ada, "bank")
    assert ada.post(f"/api/regulars/{cast[0]['id']}/talk").code == "not_here"
    assert town.visitor.get(f"/api/public/regulars/{town.round + 1}/{tile}").code == "not_found"


def test_gossip_about_ghosts_the_pool_and_jobs_is_true(town):
    doer, bayo = Doer(town), town.ghost("Bayo")
    doer.player.lose_to(bayo)
    address = layout.lot_at(town.round, town.public["ghosts"][0]["tile"]).address
    told = meet(doer, "sleuth")["gossip"]
    assert (told["text"], told["ghost"]) == (f"Bayo is haunting {address}: won 1, lost 0.", bayo.id)
    assert meet(doer, "rogue")["gossip"]["text"].endswith(f"{written(town.pool)} right now.")
    told = meet(doer, "hustler")["gossip"]
    job = VACANCIES[layout.lot_at(town.round, told["tile"]).kind]
    assert f"{job.title}, from {written(job.hourly)}" in told["text"]


def test_gossip_tells_of_an_event_only_once_it_has_begun(town):
    doer = Doer(town)
    town.start_hunt()
    before = meet(doer, "raver")["gossip"]
    assert (before["topic"] == "event") == (town.public["event"] is not None)
    showing = wait_for_event(town)
    assert showing.kind.name in meet(doer, "raver")["gossip"]["text"]


def test_gifts_are_small_once_from_each_and_three_a_day(town):
    town.configure(RegularRules, gift_percent=100)
    ada = town.player("Ada")
    first, *others = islice(regulars(town), 5)
    gifts = [talk(ada, *each)["gift"] for each in (first, first, *others)]
    assert [bool(gift) for gift in gifts] == [True, False, True, True, False, False]
    paid = [amount for text, amount in ada.history if text.endswith("(NPC)")]
    assert paid == [gift["amount"] for gift in gifts if gift]
    assert set(paid) <= {1_00, 2_00, 3_00}


def test_a_regular_offers_once_so_declining_picks_no_other_quest(town):
    ada = town.player("Ada")
    regular = next(regulars(town))
    assert talk(ada, *regular)["has_offer"]
    ada.delete("/api/quest")
    assert not talk(ada, *regular)["has_offer"]


def test_sitting_down_doubles_the_chance_of_a_quest_for_five_minutes(town):
    town.configure(RegularRules, quest_percent=50)
    ada = town.player("Ada")
    strangers = regulars(town)
    first = talk(ada, *next(strangers))["questing"]["offer"]
    ada.post("/api/quest", {"quest": first["id"]})
    ada.delete("/api/quest")
    unlucky = (each for each in strangers if not talk(ada, *each)["has_offer"])
    one, other = islice(unlucky, 2)
    assert not talk(ada, *one)["has_offer"]
    assert sit(ada).ok
    assert talk(ada, *one)["has_offer"]
    town.wait(minutes=5)
    assert not talk(ada, *other)["has_offer"]
