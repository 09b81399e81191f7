"""Hundreds of seeded matches, held to the ranges that real ones fall in."""

import os
from collections import Counter
from functools import cache
from statistics import mean

import pytest

from chalicelib.sports.matches import simulate
from chalicelib.sports.rules import content
from chalicelib.sports.rules.fixtures import PAYOUT_SECONDS, SPORTS, Fixture

MATCHES = 2000 if os.environ.get("NEWTOWN_FULL") else 300
# The client shows a match this far behind, and a payout must not spoil its end.
BROADCAST_DELAY_SECONDS = 8
every_sport = pytest.mark.parametrize("sport", SPORTS, ids=lambda sport: sport.id)


@cache
def season(sport_id):
    fixtures = [Fixture.parse(f"{sport_id}-{number}") for number in range(1, MATCHES + 1)]
    return [(fixture, simulate(fixture, fixture.id)) for fixture in fixtures]


def scores(sport_id):
    return [(each.plays[-1].score.home, each.plays[-1].score.away) for _, each in season(sport_id)]


def share(sport_id, test):
    return mean(test(report) for _, report in season(sport_id))


def test_football_scores_look_like_a_real_league():
    results = scores("football")
    assert 2.4 < mean(map(sum, results)) < 3.1
    assert 0.19 < mean(home == away for home, away in results) < 0.32
    assert 0.39 < mean(home > away for home, away in results) < 0.52
    assert 0.03 < mean(result == (0, 0) for result in results) < 0.11
    assert Counter(results).most_common(1)[0][0] in {(1, 1), (1, 0), (2, 1)}


def test_basketball_scores_look_like_forty_minute_games():
    results = scores("basketball")
    assert 148 < mean(map(sum, results)) < 172
    assert 8 < mean(abs(home - away) for home, away in results) < 13
    assert 0.01 < share("basketball", lambda report: report.ending != "Final") < 0.08


def test_boxing_mixes_knockouts_with_decisions():
    assert 0.3 < share("boxing", lambda report: "Knockout" in report.ending) < 0.55
    assert 0.02 < share("boxing", lambda report: report.winner == "draw") < 0.1
    for _, report in season("boxing"):
        if report.ending == "On points":
            card = report.plays[-1].score
            assert 180 <= card.home + card.away <= 190


def test_wrestling_mixes_pins_routs_and_decisions():
    assert 7 < mean(map(sum, scores("wrestling"))) < 14
    assert 0.05 < share("wrestling", lambda report: report.ending == "By a pin") < 0.22
    assert 0.1 < share("wrestling", lambda report: report.ending == "Ten points clear") < 0.35


@every_sport
def test_the_stronger_side_usually_wins_but_not_always(sport):
    favourite_won = []
    for fixture, report in season(sport.id):
        power = {side: each.attack + each.defence for side, each in fixture.sides.items()}
        if abs(power["home"] - power["away"]) >= 2 and report.winner != "draw":
            favourite_won.append(report.winner == max(power, key=power.get))
    assert 0.6 < mean(favourite_won) < 0.88


@every_sport
def test_every_match_ends_before_its_payout_with_a_result_one_could_back(sport):
    for fixture, report in season(sport.id):
        assert report.plays[0].at == fixture.starts_at
        assert report.plays[-1].at + BROADCAST_DELAY_SECONDS < fixture.starts_at + PAYOUT_SECONDS
        assert report.winner in sport.picks


@every_sport
def test_every_line_of_commentary_gets_said_and_a_match_has_many(sport):
    lines = content.of(sport.id).lines
    said = Counter(play.kind for _, report in season(sport.id) for play in report.plays)
    assert said.keys() == lines.keys()
    assert share(sport.id, lambda report: len({play.text for play in report.plays})) > 40


def test_something_is_always_on():
    fixtures = [each for sport in SPORTS for each in season(sport.id)[:100]]
    live = {at for _, each in fixtures for at in range(each.plays[0].at, each.plays[-1].at)}
    assert len(live) / (max(live) - min(live)) > 0.99
