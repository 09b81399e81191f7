import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from chalicelib.core import clock
from chalicelib.local.city import City
from chalicelib.local.clocks import SkippingClock
from chalicelib.local.demo.director import Director
from chalicelib.local.demo.player import ApiClient
from tests.running import eventually, serving


@pytest.fixture
def server():
    with serving("--demo") as running:
        yield running


def town_with_ghosts(browser):
    town = browser.ok("GET", "/api/town")
    return town if len(town["ghosts"]) >= 4 else None


def latest_duel(player):
    return player.ok("GET", "/api/me")["play"]["duel"]


def play_out(player, duel):
    def throw_or_finish():
        current = player.ok("GET", f"/api/duels/{duel['id']}")
        if current["state"] == "playing" and current["your_throw"] is None:
            throw = {"turn": current["turn"], "throw": "rock"}
            player.ok("POST", f"/api/duels/{duel['id']}/throws", throw)
        return current if current["state"] == "done" else None

    return eventually(throw_or_finish, seconds=90)


def test_a_person_is_waited_for_challenged_and_settled_with(server):
    first = eventually(lambda: town_with_ghosts(server.visitor()))
    assert all(ghost["name"].startswith("Scripted ") for ghost in first["ghosts"])

    ada = server.player("Ada")
    assert ada.ok("GET", "/api/site")["demo"]
    assert ada.ok("POST", "/api/ghosts", {})["now"] == first["now"]
    assert ada.ok("POST", "/_demo/skip", {})["now"] == first["hunt_at"]

    duel = eventually(lambda: latest_duel(ada))
    assert duel["hunter"]["name"].startswith("Scripted ")
    assert "Finish the duel" in ada.ok("POST", "/_demo/skip", {})["text"]
    ada.ok("POST", f"/api/duels/{duel['id']}/accept", {})
    assert play_out(ada, duel)["turns"][0]["hunter"] is not None

    eventually(lambda: ada.ok("POST", "/_demo/skip", {})["now"] >= first["ends_at"])
    assert ada.ok("GET", f"/api/results/{first['round']}")["summary"]["settled"]
    second = eventually(lambda: town_with_ghosts(ada))
    assert (second["round"], second["phase"]) == (first["round"] + 1, "join")


def test_a_person_may_hunt_instead(server):
    town = eventually(lambda: town_with_ghosts(server.visitor()))
    bayo = server.player("Bayo")
    bayo.ok("POST", "/_demo/skip", {})
    duel = bayo.ok("POST", "/api/duels", {"ghost": town["ghosts"][0]["id"]})
    assert play_out(bayo, duel)["turns"][0]["ghost"] is not None


@pytest.fixture
def stopwatch(monkeypatch):
    """Real time as the demo's clock sees it, in a list so that a test can move it."""
    seconds = [50.0]
    monkeypatch.setattr("chalicelib.local.clocks.monotonic", lambda: seconds[0])
    return seconds


def test_after_one_skip_a_watcher_sees_a_whole_game_that_somebody_wins(town, stopwatch):
    this_round = clock.round_at(clock.now())
    demo_clock = SkippingClock(clock.now())
    clock.use(demo_clock)
    notices = []

    async def watch(city):
        director = Director(city, demo_clock, notices.append, Random(1))
        await director.skip()
        while clock.round_at(clock.now()) == this_round:
            stopwatch[0] += 3
            await director.beat()

    with ThreadPoolExecutor(1) as threads:
        city = City(town.cloud, threads, "http://127.0.0.1:8000")
        asyncio.run(watch(city))

    summary = json.loads(ApiClient(city.lambdas, "127.0.0.1").get(f"/api/rounds/{this_round}"))
    assert summary["winners"][0]["name"].startswith("Scripted ")
    assert notices[-1] == "Skipped to the last seconds of the hour."


def test_the_demo_clock_waits_runs_and_never_goes_back(stopwatch):
    demo_clock = SkippingClock(1000)
    stopwatch[0] += 5
    assert demo_clock() == 1000
    demo_clock.run_from(1200)
    stopwatch[0] += 5
    demo_clock.run_from(1100)
    assert demo_clock() == 1205
    demo_clock.wait()
    stopwatch[0] += 5
    assert demo_clock() == 1205
