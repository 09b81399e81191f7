import pytest

from chalicelib.core.work import transact
from chalicelib.flows import settlement
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet
from chalicelib.ledger.audit import audit
from chalicelib.rounds import pool
from chalicelib.rounds.rules import RoundRules
from tests.support.client import mint


def make_golden(hunter, *ghosts):
    for ghost in ghosts:
        for _ in range(3):
            hunter.lose_to(ghost)


def summary(town, round_number):
    return town.visitor.get(f"/api/rounds/{round_number}").ok


def test_golden_ghosts_share_nine_tenths_and_remainders_burn(town):
    ada, efe, kofi = town.ghost("Ada"), town.ghost("Efe"), town.ghost("Kofi")
    bayo = town.hunter("Bayo")
    make_golden(bayo, ada, efe)
    bayo.beat(kofi)
    assert town.pool == mint("66.67")
    town.end_hour()
    assert (audit().burned, town.pool) == (mint("6.67"), 0)
    assert [ada.mint, efe.mint, kofi.mint] == [mint(230), mint(230), mint("166.67")]
    result = ada.get(f"/api/results/{town.round - 1}").ok
    assert (result["prize"], result["net"], result["summary"]["winner_count"]) == (3000, 3000, 2)


def test_a_hunters_twentieth_win_earns_a_share(town):
    ghosts = [town.ghost(f"Ghost {number}") for number in range(7)]
    bayo = town.hunter("Bayo")
    for win in range(20):
        assert not bayo.me["play"]["in_pool"]
        duel = bayo.challenge(ghosts[win // 3])
        assert ghosts[win // 3].post(f"/api/duels/{duel}/decline").ok
        town.wait(seconds=30)
    assert (bayo.mint, town.pool) == (mint("733.26"), mint("133.40"))
    town.end_hour()
    assert bayo.mint == mint("853.32")


def test_with_nobody_in_the_pool_it_all_burns(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    bayo.lose_to(ada)
    town.end_hour()
    assert (audit().burned, ada.mint, bayo.mint) == (mint(10), mint(200), mint(190))


def test_an_empty_pool_settles_and_gives_the_stake_back(town):
    ada = town.ghost("Ada")
    town.end_hour()
    ended = summary(town, town.round - 1)
    assert (ended["settled"], ended["pool"], audit().burned, ada.mint) == (True, 0, 0, mint(200))


@pytest.mark.parametrize("timers", [True, False])
def test_a_duel_cut_off_by_the_hour_costs_nobody(town, timers):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    town.end_hour(seconds_before=10)
    town.timers = timers
    duel = bayo.challenge(ada)
    ada.accept(duel)
    ada.throw(duel, 1, "rock")
    bayo.throw(duel, 1, "paper")
    town.wait(seconds=100)
    assert (bayo.mint, ada.mint) == (mint(200), mint(200))
    assert bayo.duel(duel)["state"] == "called_off"


def test_a_deadline_before_the_hour_stands_though_its_timer_was_late(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    town.end_hour(seconds_before=40)
    town.timers = False
    bayo.challenge(ada)
    town.wait(minutes=5)
    town.tick()
    assert (bayo.mint, ada.mint, audit().burned) == (mint("226.66"), mint("166.67"), mint("6.67"))


def test_a_challenge_that_commits_after_its_ghost_is_closed_costs_nothing(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    town.end_hour(seconds_before=1)
    town.before_next_commit(lambda: town.wait(seconds=1))
    assert bayo.post("/api/duels", {"ghost": ada.id}).code == "not_hunting"
    assert (bayo.mint, ada.mint) == (mint(200), mint(200))


def test_a_challenge_that_commits_while_its_ghost_is_being_closed_is_refunded(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    town.end_hour(seconds_before=1)
    town.timers = False
    duels = []

    def challenge_from_a_slow_clock(request):
        if request.operation == "TransactWriteItems" and b"stake_back" in request.body:
            town.calm()
            town.now -= 1
            duels.append(bayo.challenge(ada))
            town.now += 1

    town.now += 1
    town.cloud.faults.watchers.append(challenge_from_a_slow_clock)
    town.tick()
    assert transact(lambda work: ledger.purse(work, bayo.id).amount) == mint(200)
    assert (bayo.duel(duels[0])["state"], ada.mint) == ("called_off", mint(200))


def test_a_ghost_can_stake_again_without_waiting_for_the_batch(town):
    ada = town.ghost("Ada")
    town.set_mint(ada, 0)
    town.timers = False
    town.end_hour()
    assert ada.stake().ok["mint"] == 0
    town.tick()
    assert (ada.mint, ada.me["play"]["role"]) == (0, "ghost")


def test_pool_money_that_arrives_late_goes_to_the_current_round(town):
    bayo = town.hunter("Bayo")
    town.ghost("Ada")
    town.end_hour()

    def pay_late(work):
        late = Move(wallet(bayo.id), pool.account(work, town.round - 1), 500, Reason("fee"))
        ledger.post(work, "late", late)

    transact(pay_late)
    assert (town.pool, summary(town, town.round - 1)["pool"]) == (500, 0)


def test_after_an_outage_every_missed_round_is_settled(town):
    town.timers = False
    bayo, ghosts = town.hunter("Bayo"), []
    for name in ("Ada", "Efe"):
        ghosts.append(town.ghost(name))
        make_golden(bayo, ghosts[-1])
        town.end_hour()
    town.wait(days=40)
    town.cloud.queue.take_due(float("inf"))
    town.tick()
    assert audit().burned == mint(6)
    town.now -= 40 * 86400
    assert [ghost.mint for ghost in ghosts] == [mint(227), mint(227)]


@pytest.mark.parametrize("commits_before_crash", range(9))
def test_settlement_resumes_after_a_crash(town, commits_before_crash):
    ada, efe, bayo = town.ghost("Ada"), town.ghost("Efe"), town.hunter("Bayo")
    make_golden(bayo, ada)
    town.end_hour(seconds_before=1)
    commits = iter(range(commits_before_crash))

    def crash(request):
        if request.operation == "TransactWriteItems" and next(commits, None) is None:
            raise SystemExit

    town.now += 1
    town.cloud.faults.watchers.append(crash)
    with pytest.raises(SystemExit):
        town.tick()
    town.calm()
    town.tick()
    assert summary(town, town.round - 1)["settled"]
    assert (ada.mint, efe.mint, audit().burned) == (mint(227), mint(200), mint(3))


def test_a_void_round_returns_escrow_and_burns_the_pool(town):
    ada, efe, bayo = town.ghost("Ada"), town.ghost("Efe"), town.hunter("Bayo")
    make_golden(bayo, ada)
    bayo.challenge(efe)
    transact(lambda work: settlement.void(work, town.round))
    town.tick()
    assert [ada.mint, efe.mint, bayo.mint] == [mint(200), mint(200), mint(170)]
    assert (audit().burned, summary(town, town.round)["void"]) == (mint(30), True)


def test_many_winners_are_paid_in_batches(town, monkeypatch):
    monkeypatch.setattr(settlement, "_WINNERS_A_TRANSACTION", 1)
    monkeypatch.setattr(settlement, "_WINNER_PAGES_A_TASK", 1)
    monkeypatch.setattr(settlement, "_GHOSTS_A_TASK", 1)
    town.configure(RoundRules, golden_wins=1, first_to=1, cooldown_seconds=0)
    town.end_hour()
    ghosts, bayo = [town.ghost(f"Ghost {number}") for number in range(18)], town.hunter("Bayo")
    for ghost in ghosts:
        duel = bayo.challenge(ghost)
        ghost.accept(duel)
        ghost.throw(duel, 1, "paper")
        bayo.throw(duel, 1, "rock")
    town.end_hour()
    assert {ghost.mint for ghost in ghosts} == {mint(209)}
