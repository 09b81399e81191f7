from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalicelib.core.switches import Switches
from chalicelib.core.work import transact
from chalicelib.ledger import service as ledger
from chalicelib.sports import models
from chalicelib.sports.rules.pot import SportPot, SportRules
from tests.support.client import mint
from tests.support.player import PASSWORD
from tests.support.racing import at_once

PICKS = ("home", "draw", "away")
picks = st.sampled_from(PICKS)


def rich(town, name):
    player = town.player(name)
    town.set_mint(player, mint("5000"))
    return player


@given(st.lists(st.tuples(picks, st.integers(1, 50_000)), min_size=1), picks, st.integers(0, 50))
def test_a_pot_pays_out_what_went_in_less_only_the_cut(bets, winner, percent):
    stakes = {pick: sum(stake for on, stake in bets if on == pick) for pick in PICKS}
    pot = SportPot(stakes=stakes, cut_percent=percent)
    paid = [pot.payout(pick, stake, winner) for pick, stake in bets]
    if not stakes[winner]:
        assert paid == [stake for _, stake in bets]
        return
    cut = min(pot.total * percent // 100, pot.total - stakes[winner])
    assert cut <= pot.total - sum(paid) < cut + len(bets)
    for (pick, stake), payout in zip(bets, paid, strict=True):
        assert payout >= stake if pick == winner else payout == 0


def test_winners_share_the_pot_and_the_pool_takes_the_cut(town, match):
    ada, bayo, chidi = map(town.player, ("Ada", "Bayo", "Chidi"))
    heard = ada.connect()
    assert match.bet(ada, match.winner, mint("10")).ok
    assert match.bet(bayo, match.winner, mint("20")).ok
    assert match.bet(chidi, match.loser, mint("70.01")).ok
    assert match.board["sports"][0]["next"]["pot"]["stakes"][match.winner] == mint("30")
    match.pay()
    assert (ada.mint, bayo.mint, chidi.mint) == (mint("220"), mint("240"), mint("129.99"))
    assert town.pool == mint("10.01")
    assert ada.get("/api/sport/me").ok["bets"][0]["payout"] == mint("30")
    assert any("pays you ₥30" in each["data"]["text"] for each in heard if each["type"] == "notice")
    book = town.operator().get("/api/ops/sport").ok["books"][0]
    assert (book["staked"], book["to_pool"]) == (mint("100.01"), mint("10.01"))


def test_everyone_is_refunded_when_nobody_backed_the_winner(town, match):
    ada = town.player("Ada")
    assert match.bet(ada, match.loser, mint("50")).ok
    match.pay()
    assert (ada.mint, town.pool) == (mint("200"), 0)


def test_a_crowded_pot_is_paid_exactly_in_batches_after_an_outage(town, match, monkeypatch):
    monkeypatch.setattr(models, "SHARDS", 2)
    players = [town.player(f"Fan {number}") for number in range(26)]
    for number, player in enumerate(players):
        assert match.bet(player, match.winner if number % 3 else match.loser, 1001 + 37 * number).ok
    town.timers = False
    town.wait(hours=3)
    town.tick()
    assert all(each.get("/api/sport/me").ok["bets"][0]["payout"] is not None for each in players)
    assert sum(each.mint for each in players) + town.pool == 26 * mint("200")
    assert town.pool > 0


@pytest.mark.parametrize(
    ("sport", "pick", "amount", "code"),
    [
        ("football", "home", mint("9.99"), "bet_too_small"),
        ("football", "home", mint("500.01"), "match_limit"),
        ("football", "home", mint("200.01"), "not_enough_mint"),
        ("basketball", "draw", mint("10"), "no_draws"),
    ],
)
def test_a_refused_bet_costs_nothing(town, next_match, sport, pick, amount, code):
    ada = town.player("Ada")
    assert next_match(sport).bet(ada, pick, amount).code == code
    assert ada.mint == mint("200")
    assert ada.get("/api/sport/me").ok["left_today"] == mint("2000")


def test_a_player_backs_one_result_until_the_start(town, match):
    ada = town.player("Ada")
    match.start(seconds_in=-1)
    assert match.bet(ada, "home", mint("10")).ok
    assert match.bet(ada, "away", mint("10")).code == "other_pick"
    match.start()
    assert match.bet(ada, "home", mint("10")).code == "bets_closed"


def test_a_bet_that_stalls_until_the_payout_is_refused(town, match):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    assert match.bet(ada, match.loser, mint("10")).ok
    town.before_next_commit(match.pay)
    assert match.bet(bayo, match.winner, mint("10")).code == "bets_closed"
    assert (ada.mint, bayo.mint) == (mint("200"), mint("200"))


def test_the_match_limit_holds_under_parallel_bets(town, match):
    ada = rich(town, "Ada")
    replies = at_once(*[partial(match.bet, ada, "home", mint("200"))] * 6)
    assert [reply.code for reply in replies].count("match_limit") == 4
    assert ada.mint == mint("4600")


def test_the_day_limit_holds_under_parallel_bets_and_renews_at_midnight(town, next_match):
    town.configure(SportRules, most_a_day=mint("500"))
    ada = rich(town, "Ada")
    town.wait(hours=12, seconds=-10)
    card = [next_match(sport) for sport in ("football", "basketball", "boxing", "wrestling")]
    replies = at_once(*(partial(each.bet, ada, "home", mint("200")) for each in card))
    assert [reply.code for reply in replies].count("day_limit") == 2
    town.wait(seconds=10)
    assert card[1].bet(ada, "home", mint("200")).ok["left_today"] == mint("300")
    # A server whose clock is a second slow must not reopen yesterday's count.
    town.now -= 1
    assert card[2].bet(ada, "home", mint("200")).ok
    town.now += 1
    assert card[3].bet(ada, "home", mint("200")).code == "day_limit"


def test_an_exclusion_cannot_be_shortened(town, next_match):
    ada = town.player("Ada")
    until = ada.post("/api/sport/exclusion", {"days": 7}).ok["excluded_until"]
    assert ada.post("/api/sport/exclusion", {"days": 1}).ok["excluded_until"] == until
    assert ada.post("/api/sport/exclusion", {"days": 0}).status == 422
    town.wait(days=7, seconds=-1)
    assert next_match().bet(ada, "home", mint("10")).code == "self_excluded"
    assert next_match().ticket(ada).ok
    town.wait(seconds=1)
    assert next_match().bet(ada, "home", mint("10")).ok


def test_the_switch_stops_new_bets_and_old_ones_are_still_paid(town, match):
    ada = town.player("Ada")
    assert match.bet(ada, match.winner, mint("10")).ok
    town.configure(Switches, bets=False)
    assert match.bet(ada, match.winner, mint("10")).code == "paused"
    match.pay()
    assert ada.mint == mint("200")


@pytest.mark.parametrize(("leaver_wins", "left_with"), [(True, "150"), (False, "240")])
def test_a_leavers_stake_stays_in_the_pot(town, match, leaver_wins, left_with):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    winner, loser = (ada, bayo) if leaver_wins else (bayo, ada)
    assert match.bet(winner, match.winner, mint("50")).ok
    assert match.bet(loser, match.loser, mint("50")).ok
    assert ada.post("/api/account/deletion", {"password": PASSWORD}).ok == {}
    assert transact(lambda work: ledger.purse(work, ada.id).set_aside) == 0
    match.pay()
    assert (bayo.mint, town.pool) == (mint(left_with), mint("10"))
