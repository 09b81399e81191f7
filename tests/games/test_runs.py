import os

import pytest

from chalicelib.core import bundles
from chalicelib.games import catalog
from chalicelib.games.rules import GameRules
from tests.games.expert import expert_run, play
from tests.places.going import go_into
from tests.support.client import mint
from tests.support.racing import at_once

REAL_TIME = [game.id for game in catalog.all_games() if game.kind != "table"]
SAMPLED = REAL_TIME if os.environ.get("NEWTOWN_FULL") else REAL_TIME[::4]


@pytest.fixture
def ada(town):
    return town.player("Ada")


def started(player):
    run = player.post("/api/runs", {"game": "archery"}).ok
    return f"/api/runs/{run['id']}/finish", {"inputs": expert_run("archery", run["seed"])["inputs"]}


@pytest.mark.parametrize("game", SAMPLED)
def test_node_and_the_server_agree_on_the_score(game):
    played = expert_run(game, seed=20261225, ticks=5400)
    replayed = bundles.call(f"game-{game}", "verify", 20261225, played["inputs"], seconds=30)
    assert replayed == played["verdict"]
    assert replayed["score"] > 0


def test_gold_pays_six_mint_and_xp(town, ada):
    result = play(ada, "archery").ok
    assert (result["medal"], result["mint"], result["rewards_left"]) == ("gold", mint(6), 9)
    assert (ada.mint, ada.history[-1]) == (mint(206), ("Gold in Archery", mint(6)))
    assert ada.me["xp"] >= 10


def test_a_forged_score_with_no_input_earns_nothing_and_uses_no_reward(town, ada):
    path, _ = started(ada)
    town.wait(minutes=2)
    result = ada.post(path, {"inputs": [], "score": 100, "medal": "gold"}).ok
    assert (result["score"], result["medal"], result["rewards_left"]) == (0, None, 10)


def test_a_finish_sooner_than_real_time_leaves_the_run_open(town, ada):
    path, log = started(ada)
    town.wait(seconds=10)
    assert ada.post(path, log).code == "too_soon"
    town.wait(seconds=30)
    assert ada.post(path, log).ok["medal"] == "gold"


def test_a_run_is_finished_once_by_its_own_player(town, ada):
    path, log = started(ada)
    town.wait(minutes=1)
    assert town.player("Bayo").post(path, log).code == "not_found"
    replies = at_once(*[lambda: ada.post(path, log)] * 4)
    assert sorted(reply.status for reply in replies) == [200, 404, 404, 404]
    assert ada.mint == mint(206)


def test_a_new_run_abandons_the_open_one(town, ada):
    path, log = started(ada)
    started(ada)
    town.wait(minutes=1)
    assert ada.post(path, log).code == "not_found"


def test_an_impossible_log_is_refused(town, ada):
    path, _ = started(ada)
    town.wait(hours=1)
    for inputs, code in [
        ([[5, 0, 0, 1], [5, 0, 0, 0]], "bad_inputs"),
        ([[9000, 0, 0, 1]], "bad_inputs"),
        ([[1, 0, 0]], "invalid_input"),
        ([[1, 0.5, 0, 1]], "invalid_input"),
        ([[1, 0, 0, 1]] * 60_000, "invalid_input"),
        ([[1, 0, 0, 1]] * 200_000, "too_large"),
    ]:
        assert ada.post(path, {"inputs": inputs}).code == code
    assert ada.mint == mint(200)


def test_the_days_rewards_run_out_and_come_back_at_midnight(town, ada):
    town.configure(GameRules, rewards_a_day=2)
    assert [play(ada, "archery").ok["mint"] for _ in range(3)] == [600, 600, 0]
    town.wait(hours=12)
    assert play(ada, "archery").ok["mint"] == 600


def test_a_worse_score_leaves_one_row_with_the_best_and_its_replay(town, ada):
    best = play(ada, "archery").ok["score"]
    assert 0 < play(ada, "archery", ticks=380).ok["score"] < best
    rows = town.visitor.get("/api/public/games/archery/board").ok["rows"]
    assert [(row["name"], row["score"]) for row in rows] == [("Ada", best)]
    replay = town.visitor.get("/api/public/games/archery/replay").ok
    assert bundles.call("game-archery", "verify", replay["seed"], replay["inputs"])["score"] == best
    assert ada.get("/api/bests").ok["games"]["archery"] == {
        "score": best,
        "medal": "gold",
        "plays": 2,
    }


def test_a_challenge_is_one_go_each_on_one_seed_for_no_mint(town, ada):
    bayo = town.player("Bayo")
    heard = bayo.connect()
    wanted = {"game": "archery", "to": bayo.id}
    go_into(ada, "arcade")
    assert ada.post("/api/game-challenges", wanted).code == "not_together"
    go_into(bayo, "arcade")
    challenge = ada.post("/api/game-challenges", wanted).ok["id"]
    assert play(ada, "archery", challenge=challenge).ok["mint"] == 0
    assert (
        ada.post("/api/runs", {"game": "archery", "challenge": challenge}).code == "already_played"
    )
    assert town.player("Chidi").get(f"/api/game-challenges/{challenge}").code == "not_found"
    play(bayo, "archery", challenge=challenge)
    last = [push["data"] for push in heard if push["type"] == "game_challenge"][-1]
    first, second = (player["score"] for player in last["players"])
    assert first == second > 0
    assert town.visitor.get("/api/public/games/archery/board").ok["rows"] == []
