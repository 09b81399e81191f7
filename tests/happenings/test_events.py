import random
from itertools import pairwise

from chalicelib.happenings import schedule
from chalicelib.happenings.rules import IN_EVERY_TOWN, EventRules, all_events, programme
from chalicelib.town import layout
from tests.pursuits.deeds.adventures import wait_for_event
from tests.support.racing import at_once

HUNT = range(120, 3600)


def listed(town):
    return town.visitor.get("/api/public/events").ok["events"]


def grab(player, showing):
    return player.post(f"/api/events/{showing.id}/grab")


def test_hunts_have_two_to_four_events_in_turn_and_every_kind_comes_up():
    hunts = [programme(0, HUNT, random.Random(seed), EventRules()) for seed in range(600)]
    assert {len(hunt) for hunt in hunts} == {2, 3, 4}
    assert {showing.kind.id for hunt in hunts for showing in hunt} == set(all_events())
    for hunt in hunts:
        moments = [moment for each in hunt for moment in (each.starts_at, each.ends_at)]
        assert all(one <= other for one, other in pairwise([HUNT.start, *moments, HUNT.stop]))
        assert all(each.ends_at == HUNT.stop for each in hunt if each.kind.ends_the_hunt)


def test_every_event_has_its_kind_of_place(town):
    for number in range(town.round, town.round + 6):
        assert {lot.kind for lot in layout.directory(number, 400)} >= IN_EVERY_TOWN
        assert all(schedule.venue(each).kind in each.kind.at for each in schedule.of_round(number))


def test_nothing_tells_the_future(town):
    ada = town.player("Ada")
    first, *later = schedule.of_round(town.round)
    town.wait(seconds=first.starts_at - 1 - town.now)
    assert (listed(town), town.public["event"]) == ([], None)
    refusals = {ada.post(f"/api/events/{id}/grab").text for id in (first.id, later[0].id, "x")}
    assert len(refusals) == 1
    town.wait(seconds=1)
    [event] = listed(town)
    assert event["id"] == town.public["event"]["id"] == first.id
    assert event["place"] in event["text"]


def test_the_programme_cannot_be_worked_out_without_the_secret(town):
    before = schedule.of_round(town.round)
    town.set_parameters(signing_secret="another secret altogether")
    assert schedule.of_round(town.round) != before


def test_twenty_players_racing_for_the_golden_balloon_are_paid_once(town):
    showing = wait_for_event(town, lambda kind: kind.id == "golden-balloon")
    racers = [town.player(f"Racer {number}") for number in range(20)]
    replies = at_once(*(lambda racer=racer: grab(racer, showing) for racer in racers))
    assert sorted(str(reply.code) for reply in replies) == ["None"] + ["all_grabbed"] * 19
    assert sorted(racer.mint for racer in racers) == [200_00] * 19 + [250_00]
    assert listed(town)[0]["grab"]["left"] == 0


def test_a_grab_is_one_each_and_ends_with_its_event(town):
    showing = wait_for_event(town, lambda kind: kind.grab and kind.grab.takers > 2)
    ada, bayo = town.player("Ada"), town.player("Bayo")
    codes = [reply.code for reply in at_once(*[lambda: grab(ada, showing)] * 2)]
    assert set(codes) == {None, "already_grabbed"}
    assert ada.mint == 200_00 + showing.kind.grab.mint * 100
    assert listed(town)[0]["grab"]["takers"] == [{"id": ada.id, "name": "Ada"}]
    town.wait(seconds=showing.ends_at - town.now)
    assert grab(bayo, showing).code == "not_happening"


def test_grabs_are_capped_until_midnight(town):
    town.configure(EventRules, grabs_a_day=1, fewest=8, most=8)
    town.wait(hours=12)
    ada = town.player("Ada")
    codes = []
    for days in (0, 0, 1):
        town.wait(days=days)
        codes.append(grab(ada, wait_for_event(town, lambda kind: kind.grab)).code)
    assert codes == [None, "grab_cap", None]


def test_watching_counts_once_and_pays_nothing(town):
    showing = wait_for_event(town, lambda kind: not kind.grab and kind.group == "weather")
    ada = town.player("Ada")
    for _ in range(2):
        assert ada.post(f"/api/events/{showing.id}/watch").ok
    assert grab(ada, showing).code == "nothing_to_grab"
    assert ada.get("/api/styles").ok["so_far"]["numbers"][0]["count"] == 1
    assert ada.mint == 200_00
