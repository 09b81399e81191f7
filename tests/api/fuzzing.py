"""Sends schemathesis's cases to the app in this process, from states that the tour reached.

Made-up ids only ever find a 404. So each case starts from a request that once succeeded, in the
town as it then was, and keeps some of that request's values while taking others from schemathesis.
"""

import json
import os
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from urllib.parse import parse_qs, quote, unquote, urlencode

import hypothesis
import schemathesis
from hypothesis.errors import Unsatisfiable
from jsonschema_rs import Draft202012Validator
from schemathesis import GenerationMode
from schemathesis.core import NOT_SET
from schemathesis.core.control import SkipTest

from chalicelib.core.openapi import document
from tests.support.client import Client
from tests.tour.town import Scene, Visit

CALLERS = {
    "visitor": "GET /api/health",
    "player": "GET /api/me",
    "advertiser": "GET /api/advertiser/ads",
    "operator": "GET /api/ops/sessions",
}


def operations():
    schema = schemathesis.openapi.from_dict(document())
    return {found.ok().label: found.ok() for found in schema.get_all_operations()}


def fault_in(operation, reply):
    """How a reply falls short of the document, if it does."""
    if reply.status >= 500:
        return "Server error"
    validator = _validator(operation.method, operation.path, reply.status)
    if validator is None:
        return None
    if dict(reply.headers)["Content-Type"] != "application/json":
        return "Not JSON"
    error = next(validator.iter_errors(json.loads(reply.text)), None)
    return error and f"Undocumented reply, {error.message[:200]} at {error.instance_path}"


@cache
def _validator(method, path, status):
    """schemathesis's own check fails on a schema with tuples, so this calls its validator."""
    replies = document()["paths"][path][method]["responses"]
    content = replies.get(str(status), replies["default"])["content"].get("application/json")
    if content is None:
        return None
    return Draft202012Validator(content["schema"] | {"components": document()["components"]})


@dataclass(frozen=True)
class Attempt:
    scene: Scene
    method: str
    url: str
    headers: dict
    body: bytes

    def send(self, town):
        self.scene.restore(town)
        return Client(town).send(self.method, self.url, raw=self.body, headers=self.headers)


class Fuzzer:
    def __init__(self, town, visits):
        self.town, self.visits = town, visits
        self.statuses = Counter()
        self._latest = {kind: visits[label][-1] for kind, label in CALLERS.items()}
        # Ids of every kind, to send where another kind belongs.
        self._real_ids = sorted(
            {value for made in visits.values() for value in made[-1].path_values.values()}
        )

    def problems(self, operation, examples):
        """What went wrong with one operation, each with the request that shows it."""
        seed = f"{os.environ.get('NEWTOWN_SEED', '1')} {operation.label}"
        self._dice = random.Random(seed)
        invalid = _cases(operation, GenerationMode.NEGATIVE, examples // 3, seed)
        valid = _cases(operation, GenerationMode.POSITIVE, examples - len(invalid), seed)
        made = self.visits.get(operation.label) or [self._stand_in(operation)]
        attempts = [self._attempt(case, self._dice.choice(made)) for case in valid + invalid]
        for caller in self._latest.values():
            attempt = self._attempt(self._dice.choice(valid), made[-1])
            attempts.append(replace(attempt, scene=caller.scene, headers=caller.headers))

        found = []
        for attempt in attempts:
            reply = attempt.send(self.town)
            self.statuses[reply.status] += 1
            if why := fault_in(operation, reply):
                asked = f"{attempt.method} {attempt.url} {attempt.body[:300]!r}"
                found.append(f"{why}: {asked} -> {reply.status} {reply.text[:200]}")
        return found

    def _attempt(self, case, visit):
        in_path = {name: unquote(str(each)) for name, each in case.path_parameters.items()}
        path = self._blend(visit.path_values, in_path)
        query = self._blend(visit.query, parse_qs(urlencode(case.query or {}, doseq=True)))
        url = case.path.format_map({name: quote(each) for name, each in path.items()})
        url += "?" + urlencode(query, doseq=True)
        headers = visit.headers | {name.lower(): str(each) for name, each in case.headers.items()}
        body = visit.body if case.body is NOT_SET else _encoded(self._blend(visit.json, case.body))
        return Attempt(visit.scene, case.method.upper(), url, headers, body)

    def _blend(self, real, fuzzed):
        if not (isinstance(real, dict) and isinstance(fuzzed, dict)):
            return fuzzed
        blended = dict(fuzzed)
        for name, value in real.items():
            roll = self._dice.random()
            if roll < 0.1 and isinstance(value, str):
                blended[name] = self._dice.choice(self._real_ids)
            # About one field is made up, so that the others get the request as far as its check.
            elif roll < max(0.55, 1 - 1 / len(real)):
                blended[name] = value
            elif name in fuzzed:
                blended[name] = self._blend(value, fuzzed[name])
        return blended

    def _stand_in(self, operation):
        """For a route that the tour misses: the right caller, with no real values."""
        security = operation.definition.raw.get("security", [{}])[0]
        visit = self._latest[next(iter(security), "visitor")]
        return Visit(visit.scene, {}, {}, visit.headers, b"{}", None)


def _cases(operation, mode, count, seed):
    cases = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(mode))
    def collect(case):
        cases.append(case)

    # An operation that takes no input has no invalid case.
    with suppress(Unsatisfiable, SkipTest):
        collect()
    return cases


def _encoded(body):
    return body if isinstance(body, bytes) else json.dumps(body).encode()
