"""Runs `scripts/simulate.py` as an engineer would. It patches the app, so it gets a process."""

import os
import re
import subprocess
import sys

import pytest

from chalicelib.local.client import ROOT
from tests.pursuits.doer import sample

FAULTS = """conflicts throttles lost_replies torn_reads index_lag crashes stalls skewed_clocks
late_messages doubled_messages lost_messages missing_ticks doubled_ticks outages lost_responses
doubled_requests cold_starts"""

LAW_BROKEN_BY = {
    "lost-update": "minted - burned = held",
    "ignored-key": "an acknowledged write is there, once",
    "swallowed-conflict": "an acknowledged write is there, once",
    "late-count": "no cap is passed",
    "unsealed-pool": "each escrow is resolved once",
    "trusted-timer": "each escrow is resolved once",
}


def simulate(*options, **environment):
    command = [sys.executable, ROOT / "scripts/simulate.py", *map(str, options)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=900, env=os.environ | environment
    )


def report_of(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return dict(line.split(": ", 1) for line in done.stdout.splitlines())


def test_the_books_hold_through_every_fault_and_every_way_of_moving_mint():
    report = report_of(simulate("--seed", 1, "--players", 8, "--actions", 2500))
    assert report["Reasons never seen"] == "none"
    assert set(re.findall(r"(\w+) [1-9]", report["Faults"])) == set(FAULTS.split())


@pytest.mark.parametrize("bug", sample(LAW_BROKEN_BY, 2))
def test_a_planted_bug_is_caught(bug):
    done = simulate("--seed", 1, "--players", 6, "--actions", 10_000, "--plant", bug)
    assert done.returncode == 1
    assert f"\n{LAW_BROKEN_BY[bug]}: " in done.stdout, done.stdout + done.stderr


def test_a_seed_repeats_its_run_in_any_process():
    options = ("--seed", 7, "--players", 4, "--actions", 100)
    first, second = (report_of(simulate(*options, PYTHONHASHSEED=salt)) for salt in "12")
    assert first == second
