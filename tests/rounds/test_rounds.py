from hypothesis import given
from hypothesis import strategies as st

from chalicelib.rounds import lights, rules
from chalicelib.rounds.rules import RoundRules, Standing
from tests.support.client import mint


def test_each_ghost_adds_twenty_tiles_and_is_placed_when_the_hunt_starts(town):
    assert (town.public["tiles"], town.public["phase"]) == (400, "join")
    for name in ("Ada", "Efe", "Kofi"):
        town.ghost(name)
    assert [light["tile"] for light in town.public["ghosts"]] == [None] * 3
    town.wait(seconds=120)
    public = town.public
    tiles = {light["tile"] for light in public["ghosts"]}
    assert (public["tiles"], public["phase"], len(tiles)) == (460, "hunt", 3)
    assert tiles <= set(range(460))


def test_a_stake_is_taken_once_and_only_in_the_join_window(town):
    ada, efe, kofi = town.ghost("Ada"), town.player("Efe"), town.player("Kofi")
    assert (ada.stake().code, ada.mint) == ("already_ghost", mint(100))
    town.wait(seconds=119)
    assert efe.stake().ok["play"]["role"] == "ghost"
    town.wait(seconds=1)
    assert (kofi.stake().code, kofi.mint) == ("join_closed", mint(200))


def test_playing_earns_xp_once_a_round(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    bayo.beat(ada)
    bayo.beat(ada)
    # Ten for the game, and five for the first day of a streak.
    assert (ada.me["xp"], bayo.me["xp"]) == (15, 15)


def test_ghost_me_next_hour_never_stakes_an_absent_player(town):
    ada = town.player("Ada")
    assert (
        ada.put("/api/ghosts/next", {"wanted": True}).ok["play"]["queued_round"] == town.round + 1
    )
    town.wait(hours=1, minutes=5)
    assert (town.public["ghosts"], ada.mint) == ([], mint(200))
    town.end_hour()
    assert ada.me["play"]["queued_round"] is None


def test_a_change_to_the_stake_waits_for_the_next_round(town):
    town.configure(RoundRules, stake=mint(50))
    assert town.ghost("Ada").mint == mint(100)
    town.end_hour()
    assert town.ghost("Efe").mint == mint(150)


def test_past_the_limit_lights_come_by_district(town, monkeypatch):
    monkeypatch.setattr(lights, "MOST_LIGHTS", 3)
    everyone = {town.ghost(f"Ghost {number}").id for number in range(8)}
    public = town.public
    seen = [light["id"] for light in public["ghosts"]]
    assert (len(seen), public["ghost_count"]) == (3, 8)
    for number in public["more_districts"]:
        district = town.visitor.get(f"/api/town/districts/{number}").ok
        seen += [light["id"] for light in district["ghosts"]]
    assert set(seen) == everyone


@given(st.integers(1_00, 100_000_00), st.integers(1, 20), st.integers(0, 100))
def test_slices_always_empty_the_stake_exactly(stake, out_losses, percent):
    numbers = RoundRules(stake=stake, out_losses=out_losses, hunter_percent=percent)
    ghost = Standing(stake_left=stake)
    while not ghost.is_out(numbers):
        lost = rules.lose_slice(ghost, numbers)
        assert min(lost.to_hunter, lost.to_pool) >= 0
        ghost = Standing(stake_left=ghost.stake_left - lost.amount, losses=ghost.losses + 1)
    assert ghost.stake_left == 0
