import pytest

from chalicelib.sports.rules.fixtures import SPORTS
from tests.support.client import mint
from tests.support.racing import at_once


@pytest.mark.parametrize(("sport", "price"), [("football", "20"), ("boxing", "15")])
def test_a_ticket_is_paid_once_into_the_pool(town, next_match, sport, price):
    ada, match = town.player("Ada"), next_match(sport)
    replies = at_once(*[lambda: match.ticket(ada)] * 4)
    assert all(match.id in reply.ok["tickets"] for reply in replies)
    assert (ada.mint, town.pool) == (mint("200") - mint(price), mint(price))


def test_a_key_opens_only_its_own_match(town, match, next_match):
    key = match.ticket(town.player("Ada")).ok["tickets"][match.id]
    assert match.watch(key).ok["plays"] == []
    assert next_match("boxing").watch(key).code == "no_ticket"


def test_tickets_are_sold_until_the_last_play(town, match):
    ada, bayo = town.player("Ada"), town.player("Bayo")
    match.start(seconds_in=match.report.plays[-1].at - match.fixture.starts_at - 1)
    assert match.ticket(ada).ok
    town.wait(seconds=1)
    assert match.ticket(bayo).code == "match_over"


@pytest.mark.parametrize("sport", [sport.id for sport in SPORTS])
def test_no_reply_runs_ahead_of_the_clock(town, next_match, sport):
    match = next_match(sport)
    key = match.ticket(town.player("Ada")).ok["tickets"][match.id]
    length = match.report.plays[-1].at - match.fixture.starts_at
    for seconds_in in (0, length // 2, length - 1, length):
        match.start(seconds_in)
        feed = match.watch(key).ok
        shown = next(each for each in match.board["sports"] if each["id"] == sport)["latest"]
        assert town.now - 10 < feed["plays"][-1]["at"] <= town.now
        assert shown["score"] == feed["plays"][-1]["score"]
        assert feed["over"] == (seconds_in == length)
        assert shown["winner"] == (match.winner if feed["over"] else None)


def test_the_secret_decides_a_match_and_nothing_shown_before_it(town, next_match):
    before = next_match("boxing")
    billing = [each["next"] for each in before.board["sports"]]
    town.set_parameters(signing_secret="another secret")
    after = next_match("boxing")
    assert after.report.plays != before.report.plays
    assert [each["next"] for each in after.board["sports"]] == billing


@pytest.mark.parametrize("match_id", ["chess-1", "football-0", "football-999999999", "football"])
def test_a_match_that_is_not_billed_is_not_found(town, match_id):
    assert town.player("Ada").post(f"/api/sport/matches/{match_id}/tickets").code == "not_found"
