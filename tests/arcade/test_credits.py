from urllib.parse import quote

import pytest

from chalicelib.arcade.rules import ArcadeRules, credits_for
from chalicelib.games.rules import Verdict
from tests.games.expert import play
from tests.support.client import mint
from tests.support.racing import at_once

HALF_A_MINUTE = 900


@pytest.fixture
def ada(town):
    return town.player("Ada")


def climb(player, ticks=HALF_A_MINUTE):
    return play(player, "uppy", ticks=ticks).ok


def win_credits(town, player):
    town.configure(ArcadeRules, credits_a_level=1000, poster_theme_credits=600, outfit_credits=400)
    return climb(player)["credits"]


@pytest.mark.parametrize(
    ("game", "level", "credits"),
    [("uppy", 1, 100), ("nightfall", 5, 500), ("critter-tactics", 25, 2500), ("taevaria", 6, 240)],
)
def test_a_run_earns_by_its_level_and_taevaria_by_kills_too(game, level, credits):
    verdict = Verdict(score=1, ticks=9000, level=level, kills=40)
    assert credits_for(game, verdict, ArcadeRules()) == credits


def test_a_run_pays_credits_and_no_mint(ada):
    result = climb(ada, ticks=2000)
    assert result["level"] >= 2
    assert result["credits"] == ada.me["credits"] == result["level"] * 100
    assert (result["mint"], ada.mint) == (0, mint(200))


def test_a_run_with_no_input_earns_nothing(town, ada):
    town.configure(ArcadeRules, least_seconds=0)
    run = ada.post("/api/runs", {"game": "uppy"}).ok
    town.wait(minutes=30)
    result = ada.post(f"/api/runs/{run['id']}/finish", {"inputs": [], "level": 25}).ok
    assert (result["level"], result["credits"], ada.me["credits"]) == (1, 0, 0)
    assert ada.get("/api/arcade/profile").ok["games"] == 0


def test_a_run_quit_at_once_is_in_the_history_but_earns_nothing(town, ada):
    result = climb(ada, ticks=150)
    assert result["score"] > 0
    assert result["credits"] == 0
    assert len(ada.get("/api/arcade/history").ok["runs"]) == 1
    assert town.visitor.get("/api/public/arcade").ok["feed"] == []


def test_a_minigame_is_none_of_the_arcades_business(ada):
    assert play(ada, "archery").ok["credits"] == 0
    assert ada.get("/api/arcade/history").ok["runs"] == []


def test_credits_stop_at_the_days_limit_and_start_again_at_midnight(town, ada):
    town.configure(ArcadeRules, credits_a_day=60)
    assert [climb(ada)["credits"] for _ in range(2)] == [60, 0]
    assert ada.get("/api/arcade/profile").ok["credits_left_today"] == 0
    town.wait(hours=24)
    assert (climb(ada)["credits"], ada.me["credits"]) == (60, 120)


def test_the_profile_history_and_feed_follow_the_runs(town, ada):
    first, second = climb(ada, ticks=2500), climb(ada)
    climb(town.player("Bayo"))
    profile = ada.get("/api/arcade/profile").ok
    assert profile["games"] == 2
    for total in ("score", "kills", "credits"):
        assert profile[total] == first[total] + second[total]
    assert profile["bests"] == {"uppy": {"score": first["score"], "level": first["level"]}}
    runs = ada.get("/api/arcade/history").ok["runs"]
    assert [(run["seconds"], run["is_best"]) for run in runs] == [(30, False), (83, True)]
    feed = town.visitor.get("/api/public/arcade").ok["feed"]
    assert [line["name"] for line in feed] == ["Bayo", "Ada", "Ada"]


def test_history_comes_in_pages(ada):
    for second in range(1, 23):
        climb(ada, ticks=second * 30)
    newest = ada.get("/api/arcade/history").ok
    oldest = ada.get(f"/api/arcade/history?before={quote(newest['before'])}").ok
    assert [run["seconds"] for run in newest["runs"] + oldest["runs"]] == list(range(22, 0, -1))


def test_credits_buy_a_poster_theme_and_an_outfit(town, ada):
    won = win_credits(town, ada)
    assert ada.post("/api/arcade/prizes", {"prize": "neon"}).ok["poster_themes"] == ["neon"]
    assert ada.post("/api/arcade/prizes", {"prize": "tuxedo"}).ok["owned"] == ["neon", "tuxedo"]
    assert ada.get("/api/arcade/prizes").ok["poster_themes"] == ["neon"]
    assert (ada.me["credits"], ada.mint) == (won - 1000, mint(200))


def test_a_refused_prize_costs_nothing(town, ada):
    won = win_credits(town, ada)
    assert ada.post("/api/arcade/prizes", {"prize": "castle"}).code == "not_enough_credits"
    assert ada.post("/api/arcade/prizes", {"prize": "moon"}).code == "not_found"
    assert (ada.me["credits"], ada.get("/api/arcade/prizes").ok["owned"]) == (won, [])


def test_a_prize_is_paid_for_once(town, ada):
    won = win_credits(town, ada)
    replies = at_once(*[lambda: ada.post("/api/arcade/prizes", {"prize": "tuxedo"})] * 4)
    assert sorted(reply.status for reply in replies) == [200, 409, 409, 409]
    assert ada.me["credits"] == won - 400
