"""The names and conventions that outside scripts drive the game by."""

import json
import subprocess
import sys

import pytest

from chalicelib.core.routing import ROUTES
from tests.ads.shop import Shop
from tests.api.fuzzing import Attempt
from tests.api.limits_page import ROOT
from tests.support.client import Client
from tests.support.player import PASSWORD, sign_up_form

ME = {"id", "name", "mint", "credits", "level", "xp"}
NOT_REPEATED = {
    "POST /api/advertiser/sessions": "a repeat would bring a spent code back to life",
    "POST /api/webhooks/paystack": "the provider's own ids tell its repeats apart",
    "POST /api/webhooks/stripe": "the same",
}


def test_the_hourly_game_by_its_plain_names(town):
    form, ghost, hunter = sign_up_form("Ada", gender="woman"), Client(town), town.player("Bayo")
    made = Client(town).post("/api/accounts", form)
    me = ghost.post("/api/sessions", {"email": form["email"], "password": PASSWORD}).ok
    assert (made.status, made.json.keys() >= ME, me.keys() >= ME) == (201, True, True)
    assert ghost.post("/api/ghosts", {}).ok
    assert town.public.keys() >= {"round", "name", "phase", "tiles", "pool", "ghosts"}
    light = {"id": me["id"], "name": "Ada", "state": "free", "wins": 0, "losses": 0}
    assert town.public["phase"] == "join"
    assert town.public["ghosts"][0].items() >= light.items()

    town.start_hunt()
    duel = hunter.post("/api/duels", {"ghost": me["id"]}).ok
    assert (duel["state"], duel["turn"], duel["winner"]) == ("waiting", 1, None)
    assert (town.public["phase"], town.public["ghosts"][0]["state"]) == ("hunt", "duel")
    path = f"/api/duels/{duel['id']}"
    assert ghost.post(f"{path}/accept", {}).ok["state"] == "playing"
    for turn in (1, 2):
        assert ghost.post(f"{path}/throws", {"turn": turn, "throw": "rock"}).ok
        assert hunter.post(f"{path}/throws", {"turn": turn, "throw": "scissors"}).ok
    assert ghost.get(path).ok.items() >= {"state": "done", "winner": "ghost"}.items()

    town.end_hour()
    assert ghost.post("/api/ghosts").ok
    assert hunter.post("/api/gifts", {"to": me["id"], "amount": 1}).status == 200
    assert ghost.post("/api/levels", {}).ok.keys() >= ME


def test_the_catalog_and_a_run_by_their_plain_names(town):
    catalog = town.visitor.get("/api/catalog").ok
    for part in ("badges", "quests", "world_events", "play_styles", "skills", "sports"):
        assert {each.keys() >= {"id", "name"} for each in catalog[part]} == {True}
    games = town.visitor.get("/api/games").ok["games"]
    assert all(game.keys() >= {"id", "name", "category", "mechanic"} for game in games)
    assert {game["kind"] for game in games} == {"score", "table", "arcade"}

    ada = town.player("Ada")
    run = ada.post("/api/runs", {"game": "archery"}).ok
    assert isinstance(run["seed"], int)
    early = ada.post(f"/api/runs/{run['id']}/finish", {"inputs": []})
    assert (early.status, early.code) == (409, "too_soon")
    town.wait(minutes=5)
    result = ada.post(f"/api/runs/{run['id']}/finish", {"inputs": []}).ok
    assert result.items() >= {"score": 0, "medal": None, "mint": 0, "credits": 0}.items()


def test_an_ad_by_its_plain_names(town, provider):
    ad = Shop(town, provider).advertise()
    (shown,) = town.visitor.get("/api/billboards").ok["ads"]
    assert (shown["id"], shown["headline"]) == (ad, "Jollof all day")
    assert shown["picture_url"].startswith("/media/")
    assert town.player("Ada").post(f"/api/ads/{ad}/taps", {}).ok["reward"] == 5_00


def test_every_write_repeats_its_first_reply_and_refuses_its_key_with_another_body(
    town, provider, visits
):
    town.timers, wrong = False, {}
    for route in ROUTES:
        label = f"{route.method} {route.path}"
        if not route.is_write or label not in visits or label in NOT_REPEATED:
            continue
        visit = visits[label][-1]
        url, headers = route.path.format_map(visit.path_values), {"idempotency-key": "once"}
        headers = visit.headers | headers
        first = Attempt(visit.scene, route.method, url, headers, visit.body).send(town)
        again, other = (
            Client(town).send(route.method, url, raw=body, headers=headers)
            for body in (visit.body, (visit.body or b"{}") + b" ")
        )
        if first.status >= 300 or (again.status, again.text) != (first.status, first.text):
            wrong[label] = first.text[:80], again.text[:80]
        # A route that keeps no receipt answers each request afresh.
        elif other.code != "idempotency_key_reused" and not route.stores_nothing:
            wrong[label] = other.text[:80]
    assert wrong == {}


@pytest.mark.parametrize(("game", "leaves"), [("chess", 400), ("draughts", 49), ("reversi", 12)])
def test_perft_prints_only_the_count(game, leaves):
    command = [sys.executable, "scripts/perft.py", game, "2"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == f"{leaves}\n"


def test_spare_change_content_is_plain_lists():
    content = ROOT / "frontend/src/streetlife/content"
    files = [content / "cities.json", content / "endings.json", *content.glob("events/*.json")]
    assert len(files) > 2
    assert {type(json.loads(file.read_text(encoding="utf-8"))) for file in files} == {list}
