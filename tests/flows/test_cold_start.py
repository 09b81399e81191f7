"""A process that has loaded only the hourly game must act as one that has loaded everything."""

import json
import subprocess
import sys

from chalicelib.core.routing import ROUTES
from chalicelib.flows import features
from chalicelib.local.client import ROOT

MARK = "audience_mark"
COLD = """
import json, sys
from chalicelib.core import clock
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.events import Lambdas

given = json.load(sys.stdin)
clock.use(lambda: given["now"])
cloud = LocalCloud(None)
cloud.database.fill(given["items"])
cloud.install()
lambdas = Lambdas(is_cold=True)
for method, path in given["calls"]:
    reply = lambdas.http(method, path, {}, {"cookie": given["cookie"]}, b"{}")
    kinds = sorted({item["kind"]["S"] for item in cloud.database.items()})
    print(json.dumps([reply.status, "chalicelib.ads.hooks" in sys.modules, kinds]))
"""


def ask_cold(town, player, *calls):
    """For each call: its status, whether the rest is loaded by then, and the kinds stored."""
    cookie = f"newtown={player.cookies['newtown']}"
    given = {"now": town.now, "items": town.cloud.database.items(), "cookie": cookie}
    printed = subprocess.check_output(
        [sys.executable, "-c", COLD],
        input=json.dumps(given | {"calls": calls}),
        cwd=ROOT,
        text=True,
    )
    return [json.loads(line) for line in printed.splitlines()]


def test_a_duel_needs_no_other_feature_and_any_other_route_loads_them(town):
    ada = town.ghost("Ada")
    duel = f"/api/duels/{town.hunter('Bayo').challenge(ada)}"
    calls = [("GET", "/api/town"), ("GET", "/api/me"), ("POST", f"{duel}/accept")]
    answers = ask_cold(town, ada, *calls, ("GET", "/api/billboards"))
    assert [answer[:2] for answer in answers] == [[200, False]] * 3 + [[200, True]]


def test_rewards_worked_out_by_a_cold_process_reach_every_listener(town):
    ada = town.ghost("Ada")
    town.timers = False
    town.end_hour()
    # The ads' listener makes this mark again if it hears that she lasted the hour.
    town.cloud.database.load(
        [item for item in town.cloud.database.items() if item["kind"]["S"] != MARK]
    )
    [(status, _, kinds)] = ask_cold(town, ada, ("GET", "/api/me"))
    assert status == 200
    assert MARK in kinds


def test_each_urgent_path_is_served_by_an_urgent_module(town):
    urgent = [
        route.view.__module__.removeprefix("chalicelib.")
        for route in ROUTES
        if route.path in features._URGENT_PATHS or route.path.startswith("/api/duels/")
    ]
    assert set(urgent) == set(features._URGENT_MODULES)
