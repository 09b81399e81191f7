from functools import partial
from itertools import islice

from chalicelib.npcs import service
from chalicelib.npcs.rules import RegularRules
from tests.places.going import go_into
from tests.pursuits.deeds.adventures import regulars, talk
from tests.support.midnight import overtaken, wait_for_last_second
from tests.support.racing import at_once


def ways_to_talk(player):
    """Go into a club, and return a request for each of its three regulars."""
    place = go_into(player, "club")
    cast = service.regulars_of(place["round"], place["tile"], "club")
    return [partial(player.post, f"/api/regulars/{regular.id}/talk") for regular in cast]


def test_the_gift_cap_holds_in_parallel_on_both_sides_of_midnight(town):
    town.configure(RegularRules, gift_percent=100, gifts_a_day=2)
    ada = town.player("Ada")
    wait_for_last_second(town)
    for _ in range(2):
        replies = at_once(*ways_to_talk(ada))
        assert sorted(bool(reply.ok["gift"]) for reply in replies) == [False, True, True]
        town.wait(seconds=1)
    assert len([text for text, _ in ada.history if text.endswith("(NPC)")]) == 4


def test_a_talk_from_before_midnight_cannot_wind_the_new_day_back(town):
    town.configure(RegularRules, gift_percent=100, gifts_a_day=1)
    ada = town.player("Ada")
    wait_for_last_second(town)
    late, gifts = ways_to_talk(ada)[0], []
    reply = overtaken(town, late, lambda: gifts.append(talk(ada, *next(regulars(town)))["gift"]))
    assert reply.code == "not_here"
    gifts += [talk(ada, *each)["gift"] for each in islice(regulars(town), 1, 3)]
    assert [bool(gift) for gift in gifts] == [True, False, False]


def test_the_regulars_met_in_a_round_are_capped_in_parallel(town, monkeypatch):
    monkeypatch.setattr(service, "_MOST_MET", 2)
    ada = town.player("Ada")
    wait_for_last_second(town)
    for _ in range(2):
        replies = at_once(*ways_to_talk(ada))
        assert sorted(str(reply.code) for reply in replies) == ["None", "None", "talked_out"]
        town.wait(seconds=1)
