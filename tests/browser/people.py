"""Visitors and players, each in a browser context of their own."""

import time
from itertools import count

from tests.running import PASSWORD

TIMEOUT_MS = 45_000
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def wait_until(page, holds, what):
    """For a fact outside the page. Playwright hands over its events only while it is waiting."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while True:
        page.wait_for_timeout(50)
        if holds():
            return
        assert time.monotonic() < deadline, f"Waited in vain for {what}."


class Person:
    """A page to drive, and the API under the same cookies, to set a scene or check a balance."""

    def __init__(self, context):
        self.context = context
        self.page = context.new_page()

    def open(self, path="/lite"):
        self.page.goto(path)
        return self

    def call(self, method, path, body=None):
        reply = self.context.request.fetch(path, method=method, data=body)
        assert reply.ok, f"{method} {path}: {reply.status} {reply.text()}"
        return reply.json()

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, body=None):
        return self.call("POST", path, body or {})

    @property
    def id(self):
        return self.get("/api/me")["id"]

    @property
    def mint(self):
        return self.get("/api/me")["mint"]

    def button(self, name, exact=False):
        """A button in the top dialog, or on the page when no dialog is open."""
        top = self.page.locator("body:not(:has(dialog[open])), dialog[open]").last
        return top.get_by_role("button", name=name, exact=exact)

    def dialog(self, name):
        return self.page.get_by_role("dialog", name=name, exact=True)


class People:
    def __init__(self, browser, server, watchdog):
        self._browser = browser
        self._server = server
        self._watchdog = watchdog
        self._contexts = []
        self._numbers = count(1)

    def visitor(self, device=DESKTOP, **options):
        """Options go to Playwright's `new_context`. Nothing loads until `.open()`."""
        # Less motion means less to draw, on machines with no graphics card.
        settings = {"reduced_motion": "reduce", "locale": "en-GB", "timezone_id": "UTC"}
        context = self._browser.new_context(
            base_url=self._server.url, **settings | device | options
        )
        context.set_default_timeout(TIMEOUT_MS)
        self._watchdog.watch(context)
        self._contexts.append(context)
        return Person(context)

    def player(self, name, device=DESKTOP, **options):
        """A visitor who has signed up through the API."""
        person = self.visitor(device, **options)
        account = {
            "email": f"player{next(self._numbers)}@example.com",
            "password": PASSWORD,
            "name": name,
            "birth_date": "1990-05-17",
            "robot_token": "local",
        }
        person.post("/api/accounts", account)
        return person

    def leave(self):
        for context in self._contexts:
            context.close()
