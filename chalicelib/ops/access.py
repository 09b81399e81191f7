"""Making operators, and signing them in with a password and a one-time code."""

import hmac
from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from chalicelib.accounts import passwords
from chalicelib.accounts.forms import Code, Name, Password
from chalicelib.core import clock
from chalicelib.core.calls import Call
from chalicelib.core.errors import CountedRefusal, Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.moderation import operators
from chalicelib.moderation.models import Operator
from chalicelib.moderation.operators import log_action
from chalicelib.ops.rules import OpsRules

_STEP_SECONDS = 30
# One answer for all three, so that it never confirms a guessed password.
_NO_MATCH = "That name, password and code do not match. A code works once."


class OperatorCredentials(Schema):
    name: Name
    password: Password
    code: Code


class Factors(Schema):
    password_hash: str
    totp_secret: str


class Enrolment(Schema):
    name: Annotated[str, Field(pattern=f"^{operators.NAME_PATTERN}$")]
    # None removes the operator.
    factors: Factors | None


def enrol(work: Work, enrolment: Enrolment) -> None:
    """Make, reset or remove an operator. Only the `newtown operator` command does this."""
    key, subject = Operator.key(enrolment.name), f"operator/{enrolment.name}"
    if enrolment.factors is None:
        operator = work.need(key, "operator")
        log_action(work, operator, "was removed by command", subject)
        work.delete(operator)
        return
    action = "was reset by command" if work.get(key) else "was made by command"
    operator = work.get_or_new(key)
    operator.password_hash = enrolment.factors.password_hash
    operator.totp_secret = enrolment.factors.totp_secret
    operator.sessions = {}
    operator.failures = operator.locked_until = operator.totp_step = 0
    log_action(work, operator, action, subject)


def sign_in(work: Work, call: Call, form: OperatorCredentials) -> Operator:
    name = form.name.strip().lower()
    operator = work.get(Operator.key(name)) if name else None
    if operator is None:
        # As slow as a wrong password, so that timing does not tell which names exist.
        passwords.hashed(form.password)
        raise Refusal("wrong_credentials", _NO_MATCH, 401)
    if operator.locked_until > work.now:
        minutes = -(-(operator.locked_until - work.now) // clock.MINUTE)
        raise Refusal("locked", f"Too many failed sign-ins. Wait {minutes} min.", 429)
    # Right or wrong, the answer waits for this write, so parallel guesses are all counted.
    work.save(operator)
    step = _unused_step(operator, form.code, work.now)
    if not passwords.matches(operator.password_hash, form.password) or step is None:
        _count_failure(work, operator)
        raise CountedRefusal("wrong_credentials", _NO_MATCH, 401)
    operator.totp_step, operator.failures = step, 0
    operators.start_session(work, call, operator)
    log_action(work, operator, "signed in", f"operator/{name}")
    return operator


def _unused_step(operator: Operator, typed: str, now: int) -> int | None:
    """The time step whose code this is, allowing for a phone that is one step out."""
    import pyotp

    totp = pyotp.TOTP(operator.totp_secret, interval=_STEP_SECONDS)
    code = "".join(typed.split()).encode(errors="replace")
    current = now // _STEP_SECONDS
    for step in range(max(current - 1, operator.totp_step + 1), current + 2):
        expected = totp.at(datetime.fromtimestamp(step * _STEP_SECONDS, UTC))
        if hmac.compare_digest(expected.encode(), code):
            return step
    return None


def _count_failure(work: Work, operator: Operator) -> None:
    rules = OpsRules.current()
    operator.failures += 1
    if operator.failures >= rules.sign_in_tries:
        operator.failures = 0
        operator.locked_until = work.now + rules.lock_seconds
        log_action(work, operator, "was locked out", f"operator/{operator.id}")
