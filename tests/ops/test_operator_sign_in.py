import pyotp
import pytest

from chalicelib.accounts import passwords
from chalicelib.core.work import transact
from chalicelib.ops import access
from tests.support.client import Client
from tests.support.player import PASSWORD
from tests.support.racing import at_once

TOTP = pyotp.TOTP("JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP")


def enrol(*, remove=False):
    factors = access.Factors(password_hash=passwords.hashed(PASSWORD), totp_secret=TOTP.secret)
    enrolment = access.Enrolment(name="root", factors=None if remove else factors)
    transact(lambda work: access.enrol(work, enrolment))


def sign_in(client, **changes):
    form = {"name": "root", "password": PASSWORD, "code": TOTP.at(client.town.now)}
    return client.post("/api/ops/sessions", form | changes)


@pytest.fixture
def desk(town):
    enrol()
    return Client(town)


def test_a_password_and_a_code_open_the_console_for_twelve_hours(town, desk):
    assert sign_in(desk, name=" Root ").ok["name"] == "root"
    actions = desk.get("/api/ops/log").ok["actions"]
    assert [each["action"] for each in actions] == ["signed in", "was made by command"]
    town.now += 12 * 3600
    assert desk.get("/api/ops/sessions").code == "sign_in"


@pytest.mark.parametrize(
    "wrong",
    [{"password": "guess"}, {"code": "000000"}, {"code": "๑๒๓"}, {"name": "x"}, {"name": ""}],
)
def test_one_wrong_part_keeps_the_console_shut(desk, wrong):
    assert sign_in(desk, **wrong).code == "wrong_credentials"
    assert desk.get("/api/ops/sessions").code == "sign_in"


def test_a_phone_may_be_one_step_out_and_no_more(town, desk):
    assert sign_in(desk, code=TOTP.at(town.now - 60)).code == "wrong_credentials"
    assert sign_in(desk, code=TOTP.at(town.now + 60)).code == "wrong_credentials"
    assert sign_in(desk, code=TOTP.at(town.now - 30)).ok


def test_a_code_works_once_even_in_a_race(town, desk):
    replies = at_once(*[lambda: sign_in(Client(town))] * 3)
    assert sorted(reply.status for reply in replies) == [200, 401, 401]
    assert sign_in(desk, code=TOTP.at(town.now - 30)).code == "wrong_credentials"
    town.wait(seconds=30)
    assert sign_in(desk).ok


def test_five_failures_lock_an_operator_out_for_a_while(town, desk):
    for _ in range(5):
        sign_in(desk, code="000000")
    assert sign_in(desk).code == "locked"
    town.wait(minutes=15)
    assert sign_in(desk).ok


def test_one_address_gets_twenty_tries(desk, monkeypatch):
    monkeypatch.delenv("NEWTOWN_TESTING")
    codes = [sign_in(desk, name="nobody").code for _ in range(21)]
    assert codes == ["wrong_credentials"] * 20 + ["slow_down"]


@pytest.mark.parametrize(
    "end",
    [
        lambda desk: desk.delete("/api/ops/sessions"),
        lambda _: enrol(),
        lambda _: enrol(remove=True),
    ],
    ids=["signing out", "a reset", "removal"],
)
def test_a_copied_cookie_dies_with_its_session(desk, end):
    assert sign_in(desk).ok
    copied = dict(desk.cookies)
    end(desk)
    desk.cookies = copied
    assert desk.get("/api/ops/sessions").code == "sign_in"
