"""Sends schemathesis's cases to the app in this process, from states that the tour reached.

Made-up ids only ever find a 404. So each case starts from a request that once succeeded, in the
town as it then was, and keeps some of that request's values while taking others from schemathesis.
"""

import json
import os
from collections import Counter
from dataclasses import dataclass
from functools import cache
from urllib.parse import parse_qs, quote, unquote, urlencode

import hypothesis
import schemathesis
from hypothesis import strategies as st
from jsonschema_rs import Draft202012Validator
from schemathesis import GenerationMode
from schemathesis.core import NOT_SET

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
        values = {
            value
            for made in visits.values()
            for visit in made[-2:]
            for value in visit.path_values.values()
        }
        # Ids of every kind, to send where another kind belongs.
        self._real_ids = st.sampled_from(sorted(values))

    def problems(self, operation, examples):
        """What went wrong with one operation, each with the request that shows it."""
        found = []

        @hypothesis.seed(f"{os.environ.get('NEWTOWN_SEED', '1')} {operation.label}")
        @hypothesis.settings(
            max_examples=examples,
            derandomize=False,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(self._attempts(operation))
        def try_one(attempt):
            reply = attempt.send(self.town)
            self.statuses[reply.status] += 1
            if why := fault_in(operation, reply):
                asked = f"{attempt.method} {attempt.url} {attempt.body[:300]!r}"
                found.append(f"{why}: {asked} -> {reply.status} {reply.text[:200]}")

        try_one()
        return found

    def _attempts(self, operation):
        made = self.visits.get(operation.label) or [self._stand_in(operation)]
        modes = (GenerationMode.POSITIVE, GenerationMode.POSITIVE, GenerationMode.NEGATIVE)
        cases = st.one_of([operation.as_strategy(mode) for mode in modes])

        @st.composite
        def attempts(draw):
            # Hypothesis favours the first of a list, which would leave most choices untried.
            dice = draw(st.randoms(use_true_random=True))
            visit, case = dice.choice(made), draw(cases)
            scene, headers = visit.scene, dict(visit.headers)
            if dice.random() < 0.2:
                other = dice.choice(list(self._latest.values()))
                scene, headers = other.scene, dict(other.headers)
            headers |= {name.lower(): str(value) for name, value in case.headers.items()}

            def blend(real, fuzzed):
                if not (isinstance(real, dict) and isinstance(fuzzed, dict)):
                    return dice.choice((real, fuzzed))
                blended = dict(fuzzed)
                for name, value in real.items():
                    roll = dice.random()
                    if roll < 0.1 and isinstance(value, str):
                        blended[name] = draw(self._real_ids)
                    elif roll < 0.55:
                        blended[name] = value
                    elif name in fuzzed:
                        blended[name] = blend(value, fuzzed[name])
                return blended

            in_path = {name: unquote(str(each)) for name, each in case.path_parameters.items()}
            path = visit.path_values | blend(visit.path_values, in_path)
            url = operation.path.format_map({name: quote(each) for name, each in path.items()})
            query = blend(visit.query, parse_qs(urlencode(case.query or {}, doseq=True)))
            body = visit.body if case.body is NOT_SET else _encoded(blend(visit.json, case.body))
            url += "?" + urlencode(query, doseq=True)
            return Attempt(scene, operation.method.upper(), url, headers, body)

        return attempts()

    def _stand_in(self, operation):
        """For a route that the tour misses: the right caller, with no real values."""
        security = operation.definition.raw.get("security", [{}])[0]
        visit = self._latest[next(iter(security), "visitor")]
        return Visit(visit.scene, {}, {}, visit.headers, b"{}", None)


def _encoded(body):
    return body if isinstance(body, bytes) else json.dumps(body).encode()
