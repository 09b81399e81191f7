import re
from pathlib import Path

import pytest

from chalicelib.core import table
from chalicelib.jobs.models import Interview
from chalicelib.jobs.rules import JobRules
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.moderation import privacy
from chalicelib.places.rules import FeeRules
from chalicelib.progress.skills import SKILL_NAMES
from tests.jobs.working import apply, get_job, hand_in
from tests.places.going import go_into
from tests.support.client import mint
from tests.support.racing import at_once


@pytest.fixture
def ada(town):
    return town.player("Ada")


def job(player):
    return player.get("/api/job").ok


def test_jobs_pay_15_to_60_and_build_all_13_skills():
    wages = [vacancy.hourly for vacancy in VACANCIES.values()]
    assert (min(wages), max(wages)) == (mint(15), mint(60))
    assert {vacancy.skill for vacancy in VACANCIES.values()} == SKILL_NAMES.keys()
    assert len(SKILL_NAMES) == 13
    assert VACANCIES.keys() <= FeeRules().entry_fees().keys()


def test_an_interview_holds_no_answers_and_cannot_be_drawn_again(ada):
    assert apply(ada).code == "not_hiring"
    go_into(ada, "restaurant")
    paper = apply(ada).ok["interview"]
    assert paper.keys() == {"place", "title", "pass_mark", "questions"}
    assert [question.keys() for question in paper["questions"]] == [{"text", "options"}] * 5
    assert apply(ada).ok["interview"] == paper


@pytest.mark.parametrize(
    ("kind", "right", "hired"),
    [("restaurant", 2, False), ("restaurant", 3, True), ("bank", 3, False), ("bank", 4, True)],
)
def test_the_pass_mark_is_higher_above_40_an_hour(ada, kind, right, hired):
    place = go_into(ada, kind)
    apply(ada)
    assert hand_in(ada, place, right).ok == {"score": right, "hired": hired}
    assert (job(ada)["shift"] is not None) == hired


def test_failing_bars_that_place_until_the_next_town(town, ada):
    bank = go_into(ada, "bank")
    apply(ada)
    short = ada.post(f"/api/job/interviews/{bank['tile']}/answers", {"answers": [0, 1]})
    assert short.code == "invalid_input"
    replies = at_once(*[lambda: hand_in(ada, bank, right=1)] * 4)
    assert [reply.code for reply in replies].count("no_interview") == 3
    assert (apply(ada).code, hand_in(ada, bank, right=5).code) == ("barred", "no_interview")
    assert job(ada)["barred_tiles"] == [bank["tile"]]
    assert get_job(ada, "library")["title"] == "Librarian"
    town.end_hour()
    assert get_job(ada, "bank")["title"] == "Bank teller"


def test_one_job_at_a_time_even_with_two_interviews_handed_in_together(ada):
    places = []
    for kind in ("bank", "club"):
        places.append(go_into(ada, kind))
        apply(ada)
    replies = at_once(*[lambda place=place: hand_in(ada, place, 5) for place in places])
    assert {reply.code for reply in replies} == {None, "has_job"}


def test_whole_minutes_are_paid_once_and_taxed_into_the_pool(town, ada):
    get_job(ada, "restaurant")
    wallet, pool = ada.mint, town.pool
    for _ in range(12):
        town.wait(seconds=62)
        at_once(*[lambda: ada.post("/api/job/pay").ok] * 2)
    slip = ada.delete("/api/job").ok["slip"]
    assert (slip["gross"], slip["tax"], slip["net"]) == (mint(5), mint("0.50"), mint("4.50"))
    assert (ada.mint - wallet, town.pool - pool) == (mint("4.50"), mint("0.50"))
    assert ada.get("/api/leaders/wages/day/mine").ok["score"] == mint("4.50")


def test_a_job_ends_with_the_town_and_pays_a_player_who_has_gone(town, ada):
    get_job(ada, "bank")
    town.wait(hours=3)
    assert ada.mint == mint("199.50") + mint("40.60") - mint("4.06")
    assert ada.me["living"]["shift"] is None


@pytest.mark.parametrize(
    ("minutes", "interview", "hourly"), [(9, True, 15), (10, False, 15), (30, False, "16.50")]
)
def test_a_skill_waives_the_interview_and_then_raises_the_wage(
    town, ada, minutes, interview, hourly
):
    get_job(ada, "shop")
    town.wait(minutes=minutes)
    ada.delete("/api/job")
    go_into(ada, "market")
    assert (apply(ada).ok["interview"] is not None) == interview
    assert job(ada)["openings"]["market"]["hourly"] == mint(hourly)


def test_a_skill_stops_at_double_pay():
    assert JobRules().wage(VACANCIES["airport"], skill_minutes=10_000) == mint(120)


def test_eight_hours_are_paid_a_day_and_midnight_brings_eight_more(town, ada):
    town.wait(hours=3)
    for _ in range(8):
        get_job(ada, "shop")
        town.end_hour()
    last = get_job(ada, "shop")
    assert last["ends_at"] - last["started_at"] == (480 - 8 * 58) * 60
    town.wait(minutes=30)
    assert apply(ada).code == "worked_enough"
    town.end_hour()
    sales = next(skill for skill in job(ada)["skills"] if skill["id"] == "sales")
    assert (sales["minutes"], job(ada)["minutes_left_today"]) == (480, 480)


def test_the_last_shift_of_a_day_counts_against_that_day(town, ada):
    town.wait(hours=11)
    get_job(ada, "shop")
    town.wait(hours=1)
    working_life = job(ada)
    assert working_life["slip"]["shift"]["paid_minutes"] == 58
    assert working_life["minutes_left_today"] == 480


def test_an_export_does_not_give_away_an_open_interview(ada):
    go_into(ada, "bank")
    apply(ada)
    stored = table.get(Interview.key(ada.id, ada.town.round, ada.me["living"]["place"]["tile"]))
    assert {"questions", "answers"} & privacy.exported(stored).keys() == {"questions"}


def test_a_worker_wears_the_uniform_at_their_workplace_until_the_job_ends(ada):
    def uniform():
        return ada.get("/api/rooms/mine").ok["room"]["people"][0]["pose"]["uniform"]

    get_job(ada, "restaurant")
    assert uniform() == "cooking"
    go_into(ada, "club")
    assert uniform() is None
    go_into(ada, "restaurant")
    assert uniform() == "cooking"
    ada.delete("/api/job")
    assert uniform() is None


def test_the_client_draws_a_uniform_for_every_skill():
    drawings = Path(__file__).parents[2] / "frontend/src/indoors/figures/uniforms.ts"
    assert set(re.findall(r"^  (\w+): {", drawings.read_text(), re.MULTILINE)) == set(SKILL_NAMES)
