"""Input past a limit is refused before any costly work, which is counted here, not timed."""

import json
from collections import Counter
from urllib.parse import urlencode

import pytest
from PIL import Image, ImageFile

from chalicelib.accounts import passwords
from chalicelib.accounts import rules as account_rules
from chalicelib.core import bundles, limits, table
from chalicelib.core.limits import RateCount
from chalicelib.core.routing import ROUTES
from chalicelib.core.work import transact
from tests.ads.shop import encoded, saved
from tests.api.bounds import request_bounds
from tests.api.limits_page import deepest_json, nested
from tests.support.client import Client
from tests.support.recordings import webm

# The session, and with it the purse and the receipt.
ONE_READ = {"BatchGetItem": 1}


class Counted:
    """Repeats one of the tour's requests with a change, and counts what that costs."""

    def __init__(self, town, provider, visits, monkeypatch):
        self.town, self.visits, self.costs = town, visits, Counter()
        self._restored = None
        town.timers = False
        town.cloud.faults.watchers.append(lambda call: self.costs.update([call.operation]))
        costly = [(passwords, "hashed"), (passwords, "matches"), (bundles, "call")]
        costly += [(account_rules, "password_strength"), (ImageFile.ImageFile, "load")]
        for owner, name in [*costly, (provider, "reply")]:
            monkeypatch.setattr(owner, name, self._counting(name, getattr(owner, name)))

    def send(self, label, *, path=None, query=None, headers=None, body=None):
        visit = self.visits[label][-1]
        if self._restored is not visit.scene:
            self._restored = visit.scene
            visit.scene.restore(self.town)
            # Each process caches these for a while, whatever it is asked.
            self.town.visitor.get("/api/site")
        method, template = label.split()
        url = template.format_map(visit.path_values | (path or {}))
        url += "?" + urlencode(visit.query | (query or {}), doseq=True)
        self.costs.clear()
        sent = {"raw": visit.body if body is None else body}
        return Client(self.town).send(method, url, headers=visit.headers | (headers or {}), **sent)

    def _counting(self, name, function):
        def counted(*arguments, **options):
            self.costs[name] += 1
            return function(*arguments, **options)

        return counted


@pytest.fixture
def counted(town, provider, visits, monkeypatch):
    return Counted(town, provider, visits, monkeypatch)


def toured_routes(visits):
    labelled = {f"{route.method} {route.path}": route for route in ROUTES}
    return {label: route for label, route in labelled.items() if label in visits}


def past(bound, real):
    """Values just outside a bound."""
    if bound.is_number:
        return [int(bound.least) - 1, int(bound.most) + 1]
    if bound.schema["type"] == "array":
        return [(real or [None])[:1] * (bound.most + 1)]
    if bound.schema["type"] == "object":
        return [{f"k{number}": 1 for number in range(bound.most + 1)}]
    return ["a" * (bound.most + 1)]


def bodies_past(bound, value, steps):
    """Copies of a real body with one value, `steps` down, put past its bound."""
    if not steps:
        return past(bound, value)
    step, *rest = steps
    if step == "{key}":
        return [{name: 1} for name in past(bound, None)]
    if step == "{}":
        return [{"k": each} for each in bodies_past(bound, None, rest)]
    if step.startswith("["):
        entries, place = list(value or [None]), int(step[1:-1] or 0)
        changed = bodies_past(bound, entries[place], rest)
        return [[*entries[:place], each, *entries[place + 1 :]][:5] for each in changed]
    fields = value or {}
    return [fields | {step: each} for each in bodies_past(bound, fields.get(step), rest)]


def test_a_field_past_its_bound_costs_only_the_session(counted, visits):
    tried = 0
    for bound in request_bounds():
        label, (where, *steps) = f"{bound.method} {bound.path}", bound.steps
        if label not in visits or where == "header":
            continue
        if where == "body":
            bodies = bodies_past(bound, visits[label][-1].json, steps)
            changes = [json.dumps(body).encode() for body in bodies]
        else:
            changes = [{steps[0]: value} for value in past(bound, None)]
        for change in changes:
            reply = counted.send(label, **{where: change})
            message = reply.json["error"]["message"]
            assert reply.code == "too_large" or message.startswith(steps[0]), (bound.name, message)
            assert counted.costs in ({}, ONE_READ), bound.name
            tried += 1
    assert tried > 200


def test_a_body_too_large_or_too_deep_costs_only_the_session(counted, visits):
    for label, route in toured_routes(visits).items():
        refused = {"too_large": bytes(route.body_bytes + 1)} if route.is_write else {}
        if "body" in route.hints:
            refused["bad_json"] = nested(deepest_json() + 1)
        for code, body in refused.items():
            assert counted.send(label, body=body).code == code, label
            assert counted.costs in ({}, ONE_READ), label


def test_a_call_past_its_rate_costs_one_count(counted, visits, town, monkeypatch):
    monkeypatch.delenv("NEWTOWN_TESTING")
    for label, route in toured_routes(visits).items():
        if route.limit:
            oversized = bytes(route.body_bytes + 1)
            assert counted.send(label, body=oversized).code == "too_large"
            spend_all_but_one(town, route.limit)
            assert counted.send(label, body=oversized).code == "too_large"
            assert counted.send(label).code == "slow_down", label
            assert counted.costs - Counter(ONE_READ) == {"UpdateItem": 1}, label


def spend_all_but_one(town, limit):
    def decide(work):
        for raw in town.cloud.database.items():
            if raw["kind"]["S"] == "rate":
                count = table.get(RateCount.at(raw["pk"]["S"], raw["sk"]["S"]))
                count.calls = limit.calls - 1
                work.overwrite(count)

    transact(decide)


def test_one_caller_in_a_hurry_is_braked_on_every_route(counted, monkeypatch):
    monkeypatch.delenv("NEWTOWN_TESTING")
    monkeypatch.setattr(limits, "CALLS_A_MINUTE", 3)
    codes = [counted.send("GET /api/wallet").code for _ in range(4)]
    assert (codes, counted.costs) == ([None, None, None, "slow_down"], ONE_READ)


def picture(size, padding=0):
    return encoded(saved(Image.new("1", size), "PNG") + bytes(padding))


HELD = {
    "heavy picture": ("POST /api/ads", lambda: {"picture": picture((9, 9), 4 * 2**20)}),
    "vast picture": ("POST /api/ads", lambda: {"picture": picture((7100, 7100))}),
    "long headline": ("POST /api/ads", lambda: {"headline": "x" * 81}),
    "many weeks": ("POST /api/ads", lambda: {"weeks": 9}),
    "long link": ("PUT /api/advertiser/ads/{id}", lambda: {"link": "a.org/" + "x" * 500}),
    "long name": ("POST /api/accounts", lambda: {"name": "x" * 25}),
    "long message": ("POST /api/chat/place", lambda: {"text": "x" * 501}),
    "long voice note": ("POST /api/chat/city", lambda: {"voice": {"audio": encoded(webm(61))}}),
    "long run": ("POST /api/runs/{id}/finish", lambda: {"inputs": [[53_999, 0, 0, 1]]}),
    "hurried life": ("POST /api/street/lives/{id}/finish", lambda: {"moves": ["w"] * 60_000}),
}


@pytest.mark.parametrize(("label", "changes"), HELD.values(), ids=HELD)
def test_what_a_field_holds_is_judged_before_the_costly_work(counted, visits, label, changes):
    body = json.dumps(visits[label][-1].json | changes()).encode()
    assert counted.send(label, body=body).code not in (None, "invalid_input", "too_large")
    assert counted.costs.keys() <= {"BatchGetItem", "GetItem"}
    assert counted.costs.total() <= 4


@pytest.mark.parametrize(
    ("label", "costly"),
    [
        ("POST /api/ads", {"load", "reply", "PutObject"}),
        ("POST /api/accounts", {"hashed", "password_strength"}),
        ("POST /api/runs/{id}/finish", {"call", "TransactWriteItems"}),
    ],
)
def test_the_costly_work_is_counted_when_it_does_happen(counted, label, costly):
    assert counted.send(label).status < 300
    assert counted.costs.keys() >= costly
