"""schemathesis against our own document. NEWTOWN_FUZZ_EXAMPLES=200 makes a deep run."""

import os

import pytest

from chalicelib.core.routing import ROUTES
from chalicelib.wallet import pots
from tests.api.fuzzing import Fuzzer, fault_in, operations
from tests.pursuits.doer import sample

EXAMPLES = int(os.environ.get("NEWTOWN_FUZZ_EXAMPLES", 10))


@pytest.fixture
def fuzzer(town, provider, visits):
    return Fuzzer(town, visits)


def test_no_request_gets_a_server_error_or_an_undocumented_reply(fuzzer):
    every = operations()
    problems = [
        problem
        for label in sample(every, 20)
        for problem in fuzzer.problems(every[label], EXAMPLES)
    ]
    print("Statuses:", sorted(fuzzer.statuses.items()))
    assert problems == []
    # A fuzzer that never got past the door would find nothing too.
    succeeded = sum(count for status, count in fuzzer.statuses.items() if status < 300)
    assert succeeded > fuzzer.statuses.total() / 5


def test_the_tour_reaches_the_routes_and_each_answers_as_documented(visits):
    every = operations()
    missed = every.keys() - visits.keys()
    assert len(missed) < len(every) / 20, f"Add these to tests/tour: {sorted(missed)}"
    faults = {
        label: fault
        for label, made in visits.items()
        for visit in made
        if (fault := fault_in(every[label], visit.reply))
    }
    assert faults == {}


def test_it_finds_a_crash_that_needs_a_real_id_and_an_odd_amount(fuzzer, monkeypatch):
    deposit = pots.deposit

    def crash(work, player_id, pot_id, amount):
        deposit(work, player_id, pot_id, amount)
        assert amount == 40_00

    monkeypatch.setattr(pots, "deposit", crash)
    problems = fuzzer.problems(operations()["POST /api/pots/{id}/deposits"], 60)
    assert problems[0].startswith("Server error: POST /api/pots/")


def test_it_finds_a_reply_that_breaks_its_schema(fuzzer, monkeypatch):
    operation = operations()["GET /api/arcade/profile"]
    (route,) = [route for route in ROUTES if route.path == operation.path]
    dump = route.hints["return"].model_dump_json
    monkeypatch.setattr(
        route.hints["return"], "model_dump_json", lambda self: dump(self, exclude={"kills"})
    )
    assert fuzzer.problems(operation, 5)[0].startswith("Undocumented reply")
