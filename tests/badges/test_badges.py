import os

import pytest

from chalicelib.badges.models import BadgeCase
from chalicelib.badges.rules import all_badges
from chalicelib.core import activities, table
from chalicelib.core.activities import Deed
from chalicelib.core.work import transact
from tests.pursuits.doer import Doer, sample
from tests.support.social import pushed, say

_SAMPLED = [
    badge.id
    for badge in all_badges().values()
    if os.environ.get("NEWTOWN_FULL") or badge.tier in ("bronze", "silver")
]


def badge_of(player, badge_id):
    return next(each for each in player.get("/api/badges").ok["badges"] if each["id"] == badge_id)


@pytest.mark.parametrize("badge_id", sample(_SAMPLED, 14))
def test_a_badge_is_earned_by_doing_what_it_says(town, badge_id):
    doer = Doer(town)
    assert badge_of(doer.player, badge_id)["earned_at"] is None
    doer.reach(all_badges()[badge_id].goal)
    assert badge_of(doer.player, badge_id)["earned_at"] is not None


def test_progress_is_shown_and_a_one_game_badge_starts_again_each_hour(town):
    doer = Doer(town)
    doer.reach(all_badges()["grand-tour"].goal, short_by=1)
    tour = badge_of(doer.player, "grand-tour")
    assert (tour["progress"], tour["target"], tour["earned_at"]) == (7, 8, None)
    town.end_hour()
    assert badge_of(doer.player, "grand-tour")["progress"] == 0
    doer.do(Deed.ENTERED_PLACE)
    assert badge_of(doer.player, "grand-tour")["progress"] == 1
    assert badge_of(doer.player, "globetrotter")["progress"] == 2


def test_a_badge_is_announced_once_pays_nothing_and_is_new_until_seen(town):
    ada = town.player("Ada")
    heard = ada.connect()
    for _ in range(2):
        assert say(ada, "Hello").ok
        town.wait(seconds=5)
    assert [badge["name"] for badge in pushed(heard, "badge")] == ["Hello, Town"]
    assert (ada.mint, ada.me["pursuits"]["new_badges"]) == (200_00, 1)
    ada.post("/api/badges/seen", {"ids": ["hello-town"]})
    assert ada.me["pursuits"]["new_badges"] == 0
    shown = town.visitor.get(f"/api/public/players/{ada.id}/badges").ok["badges"]
    assert [badge["id"] for badge in shown] == ["hello-town"]


def test_a_lone_bettor_who_gets_the_stake_back_has_called_nothing(town):
    doer = Doer(town)
    doer.do(Deed.WON_BET)
    assert doer.player.mint == 5000_00
    assert badge_of(doer.player, "called-it")["earned_at"] is None


def test_an_activity_of_a_player_who_has_gone_stores_nothing(town):
    transact(lambda work: activities.record(work, "gone", Deed.STAKED))
    town.tick()
    assert table.get(BadgeCase.key("gone")) is None
