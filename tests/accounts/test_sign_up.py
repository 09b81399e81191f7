import hashlib
import json
from datetime import date

import pytest

from chalicelib.accounts import passwords, rules
from chalicelib.core.errors import Refusal
from chalicelib.core.switches import Switches
from tests.support.client import Client
from tests.support.player import PASSWORD, sign_up_form
from tests.support.racing import at_once
from tests.support.web import web_service


def sign_up(town, name="Ada", **changes):
    return Client(town).post("/api/accounts", sign_up_form(name, **changes))


def test_a_new_account_is_signed_in_with_two_hundred_mint(town):
    reply = sign_up(town)
    assert (reply.status, reply.json["mint"], reply.json["level"]) == (201, 200_00, 1)
    assert "HttpOnly" in reply.header("set-cookie")


def test_each_hash_of_a_password_has_its_own_salt():
    assert passwords.hashed(PASSWORD) != passwords.hashed(PASSWORD)


def test_the_table_holds_an_argon2id_hash_and_no_password_or_cookie(town):
    ada = Client(town)
    assert ada.post("/api/accounts", sign_up_form("Ada"), key="first").ok
    stored = json.dumps(town.cloud.database.items())
    assert "$argon2id$" in stored
    assert PASSWORD not in stored
    assert ada.cookies["newtown"].partition(".")[2] not in stored


def test_a_repeated_sign_up_gets_the_first_reply_and_is_signed_in(town):
    form, retried = sign_up_form("Ada"), Client(town)
    first = Client(town).post("/api/accounts", form, key="once")
    assert retried.post("/api/accounts", form, key="once").text == first.text
    assert retried.get("/api/me").ok["id"] == first.json["id"]


def test_eighteen_today_is_accepted_and_a_day_younger_is_not(town):
    assert sign_up(town, birth_date="2008-12-26").code == "too_young"
    assert sign_up(town, birth_date="2008-12-25").status == 201


def test_someone_born_on_a_leap_day_turns_eighteen_on_the_first_of_march():
    rules.require_adult(date(2008, 2, 29), date(2026, 3, 1))
    with pytest.raises(Refusal):
        rules.require_adult(date(2008, 2, 29), date(2026, 2, 28))


def test_names_in_any_script_are_shown_as_typed(town):
    for name in ["काव्य", "Ọlọ́run", "สมชาย", "น้ำฝน", "<img onerror=x>"]:
        assert sign_up(town, name).ok["name"] == name


def test_blank_short_and_long_names_are_refused(town):
    for name in ["\u200b\u200b\u200b", "A", "x" * 25, "   ", "\u2800\u2800", "a\u202eb", "a\0b"]:
        assert sign_up(town, name).code == "bad_name"


def test_a_name_is_taken_whatever_its_case_or_width(town):
    town.player("WAVY")
    assert [sign_up(town, name).code for name in ("wavy", "ＷＡＶＹ")] == ["name_taken"] * 2


def test_of_many_racing_for_one_name_one_gets_it(town):
    replies = at_once(*[lambda: sign_up(town, "Ada")] * 5)
    assert sorted(reply.status for reply in replies) == [201, 409, 409, 409, 409]


def test_an_email_is_one_account_however_it_is_typed(town):
    ada = town.player("Ada", email=" Ada@Example.ORG ")
    assert sign_up(town, "Other", email="ada@example.org").code == "email_taken"
    again = Client(town).post("/api/sessions", {"email": "ada@example.org", "password": PASSWORD})
    assert again.ok["id"] == ada.id


def test_common_and_guessable_passwords_are_refused(town):
    for password in ["", "x9$Lq", "password123", "qwertyuiop12", "Oluwaseyifunmi1"]:
        assert sign_up(town, "Oluwaseyifunmi", password=password).code == "weak_password"


@pytest.mark.parametrize(
    ("status", "count", "code"), [(200, 3, "leaked_password"), (200, 0, None), (503, 3, None)]
)
def test_a_leaked_password_is_refused_by_five_characters_of_its_hash(town, status, count, code):
    sha1 = hashlib.sha1(PASSWORD.encode()).hexdigest().upper()
    asked = []

    def answer(path, body):
        asked.append(path)
        return status, f"{'0' * 35}:9\r\n{sha1[5:]}:{count}"

    with web_service(answer) as address:
        town.set_parameters(leaked_passwords_url=f"{address}/range/")
        assert sign_up(town).code == code
    assert asked == [f"/range/{sha1[:5]}"]


def test_turnstile_is_asked_once_and_only_about_a_good_form(town):
    asked = []

    def answer(path, body):
        asked.append(json.loads(body)["response"])
        return 200, json.dumps({"success": asked[-1] == "person"})

    with web_service(answer) as address:
        town.set_parameters(turnstile_secret="secret", turnstile_verify_url=address)
        assert sign_up(town, "A", robot_token="person").code == "bad_name"
        assert sign_up(town, robot_token="local").code == "robot_check"
        town.cloud.faults.conflicts = 0.8
        assert sign_up(town, robot_token="person").status == 201
    assert asked == ["local", "person"]


def test_a_deployed_stage_without_keys_takes_no_sign_ups(town, monkeypatch):
    with web_service(lambda path, body: (200, "")) as address:
        town.set_parameters(leaked_passwords_url=f"{address}/")
        monkeypatch.setenv("NEWTOWN_STAGE", "prod")
        assert sign_up(town).code == "robot_check_missing"


def test_an_operator_can_stop_sign_ups(town):
    town.configure(Switches, sign_ups=False)
    assert sign_up(town).code == "paused"


def test_each_answer_can_be_checked_on_its_own_screen(town):
    town.player("Ada")
    answers = {"name": "ADA", "birth_date": "2020-01-01", "password": "password1"}
    checked = town.visitor.post("/api/accounts/checks", answers).ok
    codes = [problem["code"] for problem in checked["problems"]]
    assert (checked["strength"], codes) == (0, ["name_taken", "too_young", "weak_password"])
