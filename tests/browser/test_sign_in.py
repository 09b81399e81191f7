import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.running import PASSWORD

EMAIL = "ada@example.org"
NEW_PASSWORD = "walnut-ferry-compass-93"
STAND_IN_FOR_TURNSTILE = """
    let issued = 0;
    window.turnstile = {
        render: (box, options) => setTimeout(options.callback, 0, `${options.sitekey}-${++issued}`),
        remove: (timer) => clearTimeout(timer),
    };
"""


class PopUp:
    def __init__(self, person):
        self.person = person
        self.dialog = person.dialog("Sign in")
        self.problem = self.dialog.get_by_role("alert")

    def field(self, label):
        return self.dialog.get_by_label(label, exact=True)

    def answer(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")

    def press(self, name):
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def born(self, day, month, year):
        self.field("Day").fill(day)
        self.field("Month").fill(month)
        self.answer("Year", year)

    def introduce(self, name):
        self.answer("Email", EMAIL)
        self.answer("Email again", EMAIL)
        self.answer("Name", name)
        self.press("Skip")

    def reach_last_screen(self, name):
        self.introduce(name)
        self.born("17", "5", "1990")
        self.answer("Password", PASSWORD)
        self.answer("Password again", PASSWORD)


def register(server, name="Ada", email=EMAIL):
    account = {"email": email, "password": PASSWORD, "name": name, "birth_date": "1990-05-17"}
    server.call("/api/accounts", account | {"robot_token": "local"})


def test_a_newcomer_signs_up_one_question_at_a_time(people):
    ada = people.visitor(PHONE).open()
    ada.button("Sign in", exact=True).click()
    pop_up = PopUp(ada)

    expect(pop_up.field("Email")).to_be_focused()
    pop_up.answer("Email", EMAIL)
    pop_up.answer("Email again", "ada@example.com")
    expect(pop_up.problem).to_contain_text("not the same")
    pop_up.answer("Email again", "Ada@Example.ORG")
    pop_up.answer("Name", "Ọlọ́run")
    pop_up.press("Woman")
    pop_up.born("31", "2", "1990")
    expect(pop_up.problem).to_contain_text("isn't a date")
    pop_up.born("17", "5", "1990")
    pop_up.answer("Password", "password123")
    expect(pop_up.problem).to_be_visible()
    expect(pop_up.dialog.get_by_text("Very weak")).to_be_visible()
    pop_up.field("Password").fill(PASSWORD)
    expect(pop_up.dialog.get_by_text("Very strong")).to_be_visible()
    pop_up.press("Next")
    pop_up.answer("Password again", PASSWORD + "x")
    expect(pop_up.problem).to_contain_text("not the same password")
    pop_up.answer("Password again", PASSWORD)
    pop_up.press("Start playing")

    expect(ada.button("Your balance")).to_contain_text("₥200")
    assert ada.get("/api/me")["name"] == "Ọlọ́run"


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Asia/Kolkata"])
def test_an_eighteenth_birthday_counts_by_utc_wherever_the_browser_is(people, zone):
    # The clock stands at 25 December 2026.
    pop_up = PopUp(people.visitor(timezone_id=zone).open("/login"))
    pop_up.introduce("Ada")

    pop_up.born("26", "12", "2008")
    expect(pop_up.problem).to_contain_text("18")
    pop_up.born("25", "12", "2008")
    expect(pop_up.field("Password")).to_be_visible()


def test_a_name_taken_meanwhile_returns_to_its_screen_with_every_answer_kept(people, server):
    ada = people.visitor().open("/lite?signin=1")
    pop_up = PopUp(ada)
    pop_up.reach_last_screen("Wavy")
    register(server, name="WAVY", email="quicker@example.org")

    pop_up.press("Start playing")
    expect(pop_up.field("Name")).to_have_value("Wavy")
    expect(pop_up.problem).to_be_visible()

    pop_up.answer("Name", "Ada")
    pop_up.press("Skip")
    for kept in ("Year", "Password", "Password again"):
        pop_up.field(kept).press("Enter")
    pop_up.press("Start playing")
    expect(ada.button("Your balance")).to_be_visible()


def test_an_email_taken_meanwhile_returns_to_the_first_screen(people, server):
    pop_up = PopUp(people.visitor().open("/lite?signin=1"))
    pop_up.reach_last_screen("Ada")
    register(server, name="Ada elsewhere")

    pop_up.press("Start playing")

    expect(pop_up.field("Email")).to_have_value(EMAIL)
    expect(pop_up.problem).to_be_visible()


def test_each_attempt_to_sign_up_carries_a_fresh_robot_token(people):
    ada = people.visitor()
    ada.page.add_init_script(STAND_IN_FOR_TURNSTILE)
    site = {"robot_site_key": "key", "local": False, "demo": False}
    ada.page.route("**/api/site", lambda route: route.fulfill(json=site))
    pop_up = PopUp(ada.open("/lite?signin=1"))
    pop_up.reach_last_screen("Ada")

    tokens = []
    for _ in range(2):
        with ada.page.expect_request("**/api/accounts") as sent:
            pop_up.press("Start playing")
        tokens.append(sent.value.post_data_json["robot_token"])
        # The local server knows neither token, so it refuses both.
        expect(pop_up.problem).to_be_visible()

    assert tokens == ["key-1", "key-2"]


def test_a_wrong_password_is_explained_and_the_right_one_signs_in(people, server):
    register(server)
    ada = people.visitor().open("/?signin=1")
    pop_up = PopUp(ada)
    pop_up.answer("Email", " Ada@Example.ORG ")

    pop_up.answer("Password", "not-my-password")
    expect(pop_up.problem).to_contain_text("password")
    pop_up.answer("Password", PASSWORD)

    expect(ada.button("Your balance")).to_be_visible()
    expect(ada.page).to_have_url(server.url + "/")


def test_a_forgotten_password_is_reset_with_the_emailed_code(people, server):
    register(server)
    ada = people.visitor(PHONE).open("/lite?signin=1")
    pop_up = PopUp(ada)
    pop_up.answer("Email", EMAIL)
    pop_up.press("Forgot password?")
    expect(pop_up.dialog.get_by_role("link", name="outbox")).to_be_visible()
    [mail] = server.call("/_test/outbox")["mails"]
    code = re.search(r"\b\d{6}\b", mail["text"])[0]

    pop_up.field("New password").fill(NEW_PASSWORD)
    pop_up.answer("6-digit code", "111111" if code == "000000" else "000000")
    expect(pop_up.problem).to_contain_text("code")
    pop_up.answer("6-digit code", code)

    expect(ada.button("Your balance")).to_be_visible()
    assert server.call("/api/sessions", {"email": EMAIL, "password": NEW_PASSWORD})["name"] == "Ada"


def test_only_the_x_closes_the_pop_up(people):
    visitor = people.visitor().open()
    visitor.button("Sign in", exact=True).click()
    pop_up = PopUp(visitor)
    pop_up.field("Email").fill(EMAIL)

    for _ in range(3):
        visitor.page.keyboard.press("Escape")
    visitor.page.mouse.click(5, 400)
    expect(pop_up.field("Email")).to_be_visible()
    expect(pop_up.field("Email")).to_have_value(EMAIL)

    pop_up.press("Close")
    expect(pop_up.dialog).to_be_hidden()
    expect(visitor.button("Sign in", exact=True)).to_be_focused()


def test_signing_out_leaves_a_visitor(people):
    ada = people.player("Ada").open()
    ada.button("Menu").click()
    ada.button("Sign out").click()

    expect(ada.button("Sign in", exact=True)).to_be_visible()
    assert ada.context.request.get("/api/me").status == 401
