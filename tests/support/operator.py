"""A signed-in operator."""

from chalicelib.core.calls import Call
from chalicelib.core.work import transact
from chalicelib.moderation import operators
from chalicelib.moderation.models import Operator as StoredOperator
from tests.support.client import Client


class Operator(Client):
    """Starts with a session. tests/ops/test_operator_sign_in.py covers the way in."""

    def __init__(self, town, name="root"):
        super().__init__(town)
        call = Call("POST", "/api/ops/sessions", {})

        def decide(work):
            stored = work.get_or_new(StoredOperator.key(name), password_hash="-", totp_secret="-")
            operators.start_session(work, call, stored)

        transact(decide)
        cookie = call.set_cookies[operators.COOKIE]
        self.cookies[operators.COOKIE] = cookie.partition(";")[0].partition("=")[2]

    @property
    def log(self):
        """The audit log as (action, subject, detail), oldest first."""
        actions = self.get("/api/ops/log").ok["actions"]
        return [(each["action"], each["subject"], each["detail"]) for each in actions[::-1]]
