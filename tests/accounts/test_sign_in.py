import re

import pytest

from tests.support.client import Client
from tests.support.player import PASSWORD
from tests.support.racing import at_once

NEW_PASSWORD = "lantern gravel mango 82"


@pytest.fixture
def ada(town):
    return town.player("Ada")


def sign_in(player, password):
    return Client(player.town).post("/api/sessions", {"email": player.email, "password": password})


def emailed_code(player):
    assert Client(player.town).post("/api/password-codes", {"email": player.email}).status == 200
    assert player.town.mails[-1].to == player.email
    return re.search(r"\d{6}", player.town.mails[-1].text)[0]


def reset(player, code, password=NEW_PASSWORD):
    form = {"email": player.email, "code": code, "password": password}
    return Client(player.town).post("/api/password-resets", form)


def test_five_wrong_passwords_lock_the_account_for_fifteen_minutes(town, ada):
    assert [sign_in(ada, "wrong").code for _ in range(5)] == ["wrong_password"] * 5
    town.wait(minutes=14, seconds=59)
    assert sign_in(ada, PASSWORD).code == "locked"
    town.wait(seconds=1)
    assert sign_in(ada, PASSWORD).ok["id"] == ada.id


def test_parallel_guesses_get_five_answers(town, ada):
    codes = at_once(*[lambda: sign_in(ada, "wrong").code] * 9)
    assert sorted(codes) == ["locked"] * 4 + ["wrong_password"] * 5


def test_a_reset_ends_the_lock_and_signs_other_devices_out(town, ada):
    for _ in range(5):
        sign_in(ada, "wrong")
    code = emailed_code(ada)
    assert reset(ada, code, "password").code == "weak_password"
    assert reset(ada, code).ok["id"] == ada.id
    assert ada.get("/api/me").status == 401
    assert (sign_in(ada, PASSWORD).code, sign_in(ada, NEW_PASSWORD).code) == (
        "wrong_password",
        None,
    )
    assert reset(ada, code).code == "code_expired"


def test_a_code_allows_five_tries_and_ten_minutes(town, ada):
    code = emailed_code(ada)
    assert [reset(ada, "wrong").code for _ in range(5)] == ["wrong_code"] * 5
    assert reset(ada, code).code == "code_expired"
    code = emailed_code(ada)
    town.wait(minutes=10)
    assert reset(ada, code).code == "code_expired"


def test_codes_are_capped_and_none_goes_to_a_stranger(town, ada):
    town.visitor.post("/api/password-codes", {"email": "nobody@example.org"})
    replies = [town.visitor.post("/api/password-codes", {"email": ada.email}) for _ in range(9)]
    assert (len(town.mails), replies[-1].code) == (8, "too_many_codes")


def test_a_signed_out_cookie_is_dead(town, ada):
    copy = Client(town)
    copy.cookies = dict(ada.cookies)
    assert ada.delete("/api/sessions").status == 200
    assert (copy.get("/api/me").status, ada.cookies["newtown"]) == (401, "")


def test_a_socket_needs_a_player_on_our_own_site(town, ada):
    cookie = f"newtown={ada.cookies['newtown']}"
    assert not town.lambdas.connect("a", {"cookie": f"newtown={ada.id}.guess"})
    assert not town.lambdas.connect("b", {"cookie": cookie, "origin": "https://example.org"})
    assert town.lambdas.connect("c", {"cookie": cookie, "origin": "http://127.0.0.1:8000"})


def test_an_address_is_slowed_down_and_its_neighbour_is_not(town, monkeypatch):
    monkeypatch.delenv("NEWTOWN_TESTING")

    def ask(address):
        return Client(town, address).post("/api/password-codes", {"email": "a@example.org"}).code

    assert [ask("127.0.0.2") for _ in range(21)] == [None] * 20 + ["slow_down"]
    assert ask("127.0.0.3") is None
    town.wait(hours=1)
    assert ask("127.0.0.2") is None
