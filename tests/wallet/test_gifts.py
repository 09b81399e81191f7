import pytest

from chalicelib.core.switches import Switches
from chalicelib.core.work import transact
from chalicelib.social import blocks
from chalicelib.wallet.rules import WalletRules
from tests.support.client import mint
from tests.support.racing import at_once


@pytest.fixture
def pair(town):
    return town.player("Ada"), town.player("Bayo")


def give(giver, recipient, amount):
    return giver.post("/api/gifts", {"to": recipient.id, "amount": amount})


def test_a_gift_moves_mint_and_tells_both_sides(pair):
    ada, bayo = pair
    heard = bayo.connect()
    assert give(ada, bayo, mint("12.50")).ok == {"left_today": mint("487.50")}
    assert (ada.mint, bayo.mint) == (mint("187.50"), mint("212.50"))
    assert (ada.history[-1][0], bayo.history[-1][0]) == ("Gift to Bayo", "Gift from Ada")
    assert {"type": "notice", "data": {"text": "Ada gave you ₥12.50!", "tone": "good"}} in heard


def test_a_bad_gift_moves_nothing(town, pair):
    ada, bayo = pair
    for amount in (0, -1, 1.5, 10**30, "5", True):
        assert give(ada, bayo, amount).code == "invalid_input"
    assert give(ada, ada, 100).code == "gift_to_self"
    assert give(ada, bayo, mint(201)).code == "not_enough_mint"
    assert ada.post("/api/gifts", {"to": "nobody", "amount": 1}).code == "not_found"
    town.configure(Switches, gifts=False)
    assert give(ada, bayo, 100).code == "paused"
    assert (ada.mint, bayo.mint) == (mint(200), mint(200))


def test_the_cap_holds_in_parallel_and_renews_at_midnight(town, pair):
    ada, bayo = pair
    town.set_mint(ada, mint(5_000))
    town.wait(hours=11, minutes=59, seconds=59)
    for total in (500, 1_000):
        replies = at_once(*[lambda: give(ada, bayo, mint(100))] * 8)
        assert [reply.code for reply in replies].count("gift_cap") == 3
        assert bayo.mint == mint(200 + total)
        town.wait(seconds=1)


def test_a_gift_that_straddles_midnight_cannot_renew_the_new_days_cap(town, pair):
    ada, bayo = pair
    town.set_mint(ada, mint(5_000))
    town.wait(hours=12)
    assert give(ada, bayo, mint(500)).ok
    # Another server's clock is still a second before midnight.
    town.now -= 1
    assert give(ada, bayo, 1).code == "gift_cap"


@pytest.mark.parametrize(("days", "level", "cap"), [(2.99, 5, 500), (3, 4, 500), (3, 5, 20_000)])
def test_the_cap_lifts_with_both_age_and_level(days, level, cap):
    assert WalletRules().gift_cap(int(days * 86_400), level) == mint(cap)


def test_giving_everything_away_earns_no_passive_income_that_day(town, pair):
    ada, bayo = pair
    assert give(ada, bayo, mint(200)).ok
    town.wait(hours=23)
    assert (ada.mint, ada.get("/api/wallet").ok["held"]) == (0, mint(200))


def test_a_gift_takes_three_round_trips_with_its_pushes(town, pair):
    ada, bayo = pair
    heard = bayo.connect()
    town.timers = False
    assert give(ada, bayo, 1).ok
    calls = []
    town.cloud.faults.watchers.append(lambda request: calls.append(request.operation))
    assert ada.post("/api/gifts", {"to": bayo.id, "amount": 1}, key="once").ok
    to_table = [name for name in calls if "Item" in name or name == "Query"]
    assert to_table == ["BatchGetItem", "BatchGetItem", "TransactWriteItems"]
    assert [message["type"] for message in heard].count("notice") == 2


def test_a_block_stops_gifts_both_ways(pair):
    ada, bayo = pair
    transact(lambda work: blocks.add(work, bayo.id, ada.id))
    assert (give(ada, bayo, 100).code, give(bayo, ada, 100).code) == ("blocked", "blocked")
    assert (ada.mint, bayo.mint) == (mint(200), mint(200))
