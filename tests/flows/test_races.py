"""Sixteen threads on one round: fourteen players' worth of requests, and two settlers."""

import random
import threading

import pytest

from chalicelib.core import work, writes
from chalicelib.ledger.audit import audit
from chalicelib.rounds.rules import RoundRules
from tests.support.racing import at_once

HANDS = ("rock", "paper", "scissors")


def race(town, fault_share=0):
    town.configure(RoundRules, cooldown_seconds=0, first_to=1)
    town.end_hour()
    ghosts = {ghost.id: ghost for ghost in map(town.ghost, ["Ada", "Efe", "Kofi", "Zuri"])}
    hunters = [town.hunter(f"Hunter {number}") for number in range(7)]
    town.end_hour(seconds_before=5)
    town.timers = False
    played_round = town.round
    hour_is_up = threading.Event()
    finished_duels, problems = [], []

    def twice(player, path, body, key):
        first, again = (player.post(path, body, key=key) for _ in range(2))
        if first.status == 200 and again.text != first.text:
            problems.append(f"a repeat of {path} got another reply")
        problems.extend(reply.text for reply in (first, again) if reply.status >= 500)
        return first

    def hunt(hunter, seed):
        dice = random.Random(seed)
        for attempt in range(6):
            ghost = ghosts[dice.choice(sorted(ghosts))]
            started = twice(hunter, "/api/duels", {"ghost": ghost.id}, f"{seed}/{attempt}")
            if started.status != 200:
                continue
            path = f"/api/duels/{started.json['id']}"
            twice(ghost, f"{path}/accept", {}, "accept")
            for player, hand in zip((ghost, hunter), dice.sample(HANDS, 2), strict=True):
                twice(player, f"{path}/throws", {"turn": 1, "throw": hand}, "throw")
            finished_duels.append(path)
            if len(finished_duels) >= 5:
                hour_is_up.set()

    def settle():
        hour_is_up.wait(timeout=5)
        town.now = (played_round + 1) * 3600
        town.tick()

    faults = town.cloud.faults
    faults.conflicts = faults.lost_replies = fault_share
    faults.throttles = faults.doubled_messages = fault_share
    hunting = [lambda seed=seed: hunt(hunters[seed // 2], seed) for seed in range(14)]
    at_once(*hunting, settle, settle)
    town.calm()
    town.tick()

    books = audit()
    in_wallets = sum(player.mint for player in [*ghosts.values(), *hunters])
    if not finished_duels or not town.visitor.get(f"/api/rounds/{played_round}").ok["settled"]:
        problems.append("the round was not played and settled")
    if not in_wallets == books.held == books.minted - books.burned:
        problems.append(f"wallets hold {in_wallets} and the books say {books}")
    assert problems + books.faults == []


@pytest.mark.parametrize("share", [0, 0.1], ids=["calm", "with faults"])
def test_racing_threads_leave_the_books_balanced(town, share):
    race(town, share)


def test_the_race_fails_when_writes_stop_checking_what_they_read(town, monkeypatch):
    town.expects_faults = True
    always = {"ConditionExpression": "attribute_exists(pk) OR attribute_not_exists(pk)"}
    monkeypatch.setattr(writes, "unchanged", lambda stamp: always)
    # Broken books make some commits fail for ever, and there is no point in waiting for them.
    monkeypatch.setattr(work, "_RETRY_SECONDS", 0)
    with pytest.raises(AssertionError):
        race(town)


def test_parallel_reads_each_see_their_own_wallet(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    seen = at_once(*[lambda player=player: player.me for player in [ada, bayo] * 25])
    assert [(me["id"], me["mint"]) for me in seen] == [(ada.id, 100_00), (bayo.id, 200_00)] * 25
