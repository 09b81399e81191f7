"""The routes around signing in. Those that answer as `/api/me` does are in `flows`."""

from collections.abc import Callable

from chalicelib.accounts import passwords, rules, service, sessions
from chalicelib.accounts.forms import Answers, EmailOnly
from chalicelib.accounts.sessions import MaybeSignedIn
from chalicelib.core import clock
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work

# Generous, because a mobile carrier puts many players behind one address.
_LOOKUPS = Limit("lookup", 120, 10 * clock.MINUTE)
_CHECKS = Limit("check", 600, 10 * clock.MINUTE)
_CODES = Limit("code", 20, clock.HOUR)


class Lookup(Schema):
    known: bool


class AnswerProblem(Schema):
    field: str
    code: str
    message: str


class AnswerCheck(Schema):
    strength: int | None
    problems: list[AnswerProblem]


@route("POST", "/api/accounts/lookup", limit=_LOOKUPS, stores_nothing=True)
def look_up(work: Work, body: EmailOnly) -> Lookup:
    """Whether to ask this email for its password, or to sign it up."""
    return Lookup(known=service.find_by_email(work, body.email) is not None)


@route("POST", "/api/accounts/checks", limit=_CHECKS, stores_nothing=True)
def check_answers(work: Work, body: Answers) -> AnswerCheck:
    """What sign-up would say to these answers, so that each screen can say it at once."""
    email, name, born, password = body.email, body.name, body.birth_date, body.password
    known_words = [word for word in (email, name) if word]
    problems = []

    def check(field: str, require: Callable[[], object]) -> None:
        try:
            require()
        except Refusal as refusal:
            problems.append(AnswerProblem(field=field, code=refusal.code, message=refusal.message))

    if email is not None:
        check("email", lambda: rules.email_address(email))
    if name is not None:
        check("name", lambda: service.require_free_name(work, name))
    if born is not None:
        check("birth_date", lambda: rules.require_adult(born, clock.date_at(work.now)))
    if password is None:
        return AnswerCheck(strength=None, problems=problems)
    check("password", lambda: passwords.require_acceptable(password, *known_words))
    return AnswerCheck(strength=rules.password_strength(password, *known_words), problems=problems)


@route("POST", "/api/password-codes", limit=_CODES)
def send_reset_code(work: Work, body: EmailOnly) -> Empty:
    """Email a code for choosing a new password."""
    service.send_reset_code(work, body.email)
    return Empty()


@route("DELETE", "/api/sessions")
def sign_out(work: Work, call: Call, player: MaybeSignedIn) -> Empty:
    """Sign this device out."""
    sessions.end(work, call, player)
    return Empty()
