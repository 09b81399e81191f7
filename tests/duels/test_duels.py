import pytest

from tests.support.client import mint
from tests.support.racing import at_once


@pytest.fixture
def ada(town):
    return town.ghost("Ada")


@pytest.fixture
def bayo(town):
    return town.hunter("Bayo")


def playing(ghost, hunter):
    duel = hunter.challenge(ghost)
    assert ghost.accept(duel).ok["state"] == "playing"
    return duel


def test_a_winning_hunter_gets_the_fee_back_and_most_of_a_slice(town, ada, bayo):
    duel = bayo.beat(ada)
    assert (bayo.mint, ada.mint, town.pool) == (mint("226.66"), mint(100), mint("6.67"))
    assert ada.me["play"]["stake_left"] == mint("66.67")
    assert (bayo.duel(duel)["gain"], ada.duel(duel)["gain"]) == (mint("26.66"), mint("-33.33"))


def test_a_losing_hunters_fee_goes_to_the_pool(town, ada, bayo):
    bayo.lose_to(ada)
    assert (bayo.mint, ada.mint, town.pool) == (mint(190), mint(100), mint(10))


def test_a_ghost_who_never_answers_loses_a_slice(town, ada, bayo):
    duel = bayo.challenge(ada)
    town.wait(seconds=29)
    assert (bayo.duel(duel)["state"], bayo.mint) == ("waiting", mint(190))
    town.wait(seconds=2)
    assert town.pool == mint("6.67")
    assert bayo.mint == mint("226.66")


def test_declining_is_a_loss(town, ada, bayo):
    duel = bayo.challenge(ada)
    assert bayo.post(f"/api/duels/{duel}/decline").code == "not_the_ghost"
    assert ada.post(f"/api/duels/{duel}/decline").ok["winner"] == "hunter"
    assert bayo.mint == mint("226.66")


def test_level_at_time_out_goes_to_the_ghost(town, ada, bayo):
    duel = playing(ada, bayo)
    for turn, (ghost_hand, hunter_hand) in enumerate([("rock", "paper"), ("paper", "rock")], 1):
        ada.throw(duel, turn, ghost_hand)
        bayo.throw(duel, turn, hunter_hand)
    town.wait(seconds=60)
    assert town.pool == mint(10)
    assert (bayo.duel(duel)["winner"], bayo.mint) == ("ghost", mint(190))


def test_the_leader_wins_at_time_out_counted_from_acceptance(town, ada, bayo):
    duel = bayo.challenge(ada)
    town.wait(seconds=25)
    ada.accept(duel)
    ada.throw(duel, 1, "rock")
    bayo.throw(duel, 1, "paper")
    town.wait(seconds=59)
    assert bayo.duel(duel)["state"] == "playing"
    town.wait(seconds=1)
    assert bayo.duel(duel)["winner"] == "hunter"


def test_a_throw_that_never_comes_loses_that_turn_and_a_timer_says_so(town, ada, bayo):
    heard = bayo.connect()
    duel = playing(ada, bayo)
    bayo.throw(duel, 1, "rock")
    town.wait(seconds=20)
    assert heard[-1]["data"]["turns"] == [{"ghost": None, "hunter": "rock", "point": "hunter"}]
    assert ada.throw(duel, 1, "paper").code == "wrong_turn"


def test_a_tie_replays(town, ada, bayo):
    duel = playing(ada, bayo)
    ada.throw(duel, 1, "rock")
    after = bayo.throw(duel, 1, "rock").ok
    assert (after["turn"], after["ghost"]["points"], after["hunter"]["points"]) == (2, 0, 0)


def test_a_throw_is_hidden_and_final(town, ada, bayo):
    heard = bayo.connect()
    duel = playing(ada, bayo)
    assert ada.throw(duel, 1, "scissors").ok["your_throw"] == "scissors"
    assert bayo.duel(duel)["they_threw"]
    assert "scissors" not in str([bayo.duel(duel), bayo.me, heard, town.public])
    assert ada.throw(duel, 1, "rock").code == "already_thrown"


def test_nobody_else_sees_or_touches_a_duel(town, ada, bayo):
    duel, chidi = playing(ada, bayo), town.hunter("Chidi")
    assert chidi.get(f"/api/duels/{duel}").code == "not_found"
    assert chidi.throw(duel, 1, "rock").code == "not_found"


def test_deadlines_hold_when_no_timer_fires(town, ada, bayo):
    town.timers = False
    duel = bayo.challenge(ada)
    town.wait(seconds=59)
    assert ada.accept(duel).code == "duel_over"
    assert bayo.post("/api/duels", {"ghost": ada.id}).code == "cooldown"
    town.wait(seconds=1)
    bayo.challenge(ada)
    assert bayo.mint == mint("216.66")


def test_a_golden_ghost_gets_back_what_is_left_at_once(town, ada, bayo):
    bayo.beat(ada)
    bayo.beat(ada)
    for _ in range(3):
        bayo.lose_to(ada)
    assert ada.mint == mint("133.34")
    assert [light["state"] for light in town.public["ghosts"]] == ["golden"]
    assert bayo.post("/api/duels", {"ghost": ada.id}).code == "ghost_golden"


def test_three_losses_empty_the_stake_exactly(town, ada, bayo):
    for _ in range(3):
        bayo.beat(ada)
    assert (ada.mint, bayo.mint, town.pool) == (mint(100), mint("279.99"), mint("20.01"))
    assert town.public["ghosts"] == []
    assert bayo.post("/api/duels", {"ghost": ada.id}).code == "ghost_out"


def test_who_may_challenge_whom_and_when(town, ada, bayo):
    efe, chidi = town.ghost("Efe"), town.hunter("Chidi")

    def refusal(hunter, ghost):
        return hunter.post("/api/duels", {"ghost": ghost.id}).code

    assert refusal(bayo, ada) == "not_hunting"
    bayo.challenge(ada)
    assert refusal(efe, ada) == "ghost_cannot_hunt"
    assert refusal(chidi, ada) == "ghost_busy"
    assert refusal(bayo, efe) == "in_duel"
    assert refusal(chidi, bayo) == "not_found"


def test_five_mint_cannot_pay_a_ten_mint_fee(town, ada, bayo):
    town.start_hunt()
    town.set_mint(bayo, mint(5))
    assert bayo.post("/api/duels", {"ghost": ada.id}).code == "not_enough_mint"
    assert (bayo.mint, town.public["ghosts"][0]["state"]) == (mint(5), "free")


def test_ten_mint_and_two_challenges_at_once_start_one(town, ada, bayo):
    efe = town.ghost("Efe")
    town.start_hunt()
    town.set_mint(bayo, mint(10))
    replies = at_once(
        lambda: bayo.post("/api/duels", {"ghost": ada.id}),
        lambda: bayo.post("/api/duels", {"ghost": efe.id}),
    )
    assert sorted(reply.status for reply in replies) == [200, 409]
    assert bayo.mint == 0


def test_of_two_challenges_to_one_ghost_the_second_costs_nothing(town, ada, bayo):
    chidi = town.hunter("Chidi")
    town.start_hunt()
    town.before_next_commit(lambda: chidi.challenge(ada))
    assert bayo.post("/api/duels", {"ghost": ada.id}).code == "ghost_busy"
    assert (bayo.mint, chidi.mint) == (mint(200), mint(190))


def test_two_throws_at_once_both_count_and_give_one_point(town, ada, bayo):
    duel = playing(ada, bayo)
    town.before_next_commit(lambda: ada.throw(duel, 1, "rock").ok)
    after = bayo.throw(duel, 1, "paper").ok
    assert after["turns"] == [{"ghost": "rock", "hunter": "paper", "point": "hunter"}]


def test_a_late_disconnect_does_not_silence_the_newer_socket(town, ada, bayo):
    ada.connect("first")
    heard = ada.connect("second")
    town.cloud.sockets.detach("first")
    town.lambdas.disconnect("first")
    duel = bayo.challenge(ada)
    assert [push["data"]["id"] for push in heard if push["type"] == "duel"] == [duel]


def test_a_reloaded_client_finds_its_duel(town, ada, bayo):
    duel = playing(ada, bayo)
    ada.throw(duel, 1, "paper")
    assert ada.me["play"]["duel"] == ada.duel(duel)


def test_practice_needs_no_account_and_stores_nothing(town):
    assert town.public
    stored = len(town.cloud.database.items())
    practice = {"turns": [], "winner": None}
    while practice["winner"] is None:
        body = {"throw": "rock", "turns": practice["turns"]}
        practice = town.visitor.post("/api/practice", body, key="same").ok
    assert [turn["point"] for turn in practice["turns"]].count(practice["winner"]) == 2
    assert len(town.cloud.database.items()) == stored
