import pytest

from chalicelib.core.work import transact
from chalicelib.games.heist import HeistRules
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREATED, Move, Reason
from chalicelib.rounds import pool
from tests.games.expert import play
from tests.places.going import go_into
from tests.support.client import mint
from tests.support.racing import at_once


def fill_pool(town, amount):
    def decide(work):
        missing = amount - pool.total(work, work.round)
        parts = [missing // 16 + (shard < missing % 16) for shard in range(16)]
        shards = pool.shards(work.round)
        moves = [Move(CREATED, *each, Reason("test")) for each in zip(shards, parts, strict=True)]
        ledger.post(work, f"fill/{amount}", *moves)

    transact(decide)


def robber(town, **rules):
    town.configure(HeistRules, games=2, **rules)
    town.end_hour()
    ada = town.player("Ada")
    go_into(ada, "bank")
    assert ada.post("/api/heist", {"plan": "quiet"}).code == "heist_not_ready"
    for step in ada.get("/api/heist").ok["steps"]:
        assert play(ada, step["game"]).ok["medal"]
    town.set_mint(ada, mint(300))
    return ada


@pytest.mark.parametrize(
    ("plan", "in_pool", "loot"), [("quiet", 1000, 100), ("big", 1000, 350), ("big", 20_000, 5000)]
)
def test_a_getaway_takes_its_share_of_the_pool_once(town, plan, in_pool, loot):
    ada = robber(town, quiet_chance=100, big_chance=100)
    fill_pool(town, mint(in_pool))
    replies = at_once(*[lambda: ada.post("/api/heist", {"plan": plan}).code] * 3)
    assert sorted(replies, key=str) == [None, "heist_tried", "heist_tried"]
    assert (ada.mint, town.pool) == (mint(300 + loot), mint(in_pool - loot))


def test_a_caught_robbers_stake_goes_to_the_pool(town):
    ada = robber(town, quiet_chance=0)
    assert ada.post("/api/heist", {"plan": "quiet"}).code == "pool_too_small"
    fill_pool(town, mint(100))
    town.set_mint(ada, mint(299))
    assert ada.post("/api/heist", {"plan": "big"}).code == "not_enough_mint"
    assert ada.post("/api/heist", {"plan": "quiet"}).ok == {"got_away": False, "mint": mint(-100)}
    assert (ada.mint, town.pool) == (mint(199), mint(200))
