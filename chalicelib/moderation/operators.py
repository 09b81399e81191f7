"""The guard of every route under /api/ops/, and the log of what operators do."""

import re
import secrets
from typing import Annotated

from chalicelib.accounts.models import digest
from chalicelib.core import clock
from chalicelib.core.calls import Call
from chalicelib.core.routing import Guard
from chalicelib.core.work import Work
from chalicelib.moderation.models import LoggedAction, Operator

COOKIE = "newtown_ops"
NAME_PATTERN = r"[a-z][a-z0-9_-]{1,31}"
SESSION_SECONDS = 12 * clock.HOUR

_MOST_DEVICES = 5
_COOKIE_VALUE = re.compile(rf"({NAME_PATTERN})\.([\w-]{{1,64}})")


def start_session(work: Work, call: Call, operator: Operator) -> None:
    secret = secrets.token_urlsafe(24)
    newest = list(operator.sessions.items())[1 - _MOST_DEVICES :]
    operator.sessions = dict(newest) | {digest(secret): work.now + SESSION_SECONDS}
    work.save(operator)
    call.set_cookie(COOKIE, f"{operator.id}.{secret}", SESSION_SECONDS)


def end_session(work: Work, call: Call, operator: Operator) -> None:
    del operator.sessions[digest(str(call.cookie(COOKIE)).partition(".")[2])]
    work.save(operator)
    call.set_cookie(COOKIE, "", 0)


def identify(work: Work, call: Call) -> Operator | None:
    sent = _COOKIE_VALUE.fullmatch(call.cookie(COOKIE) or "")
    if sent is None:
        return None
    name, secret = sent.groups()
    operator = work.get(Operator.key(name))
    if operator is None or operator.sessions.get(digest(secret), 0) <= work.now:
        return None
    return operator


SignedInOperator = Annotated[Operator, Guard("operator", COOKIE, identify)]


def log_action(
    work: Work, operator: Operator, action: str, subject: str = "", detail: str = ""
) -> None:
    """Log an action in the transaction that does it.

    `subject` is `<kind>/<id>`. The log outlives deleted accounts, so give it no name or email.
    """
    # Saving the operator also stops the action of one who was removed a moment ago.
    operator.actions += 1
    work.save(operator)
    place = f"{work.now:011d}#{operator.actions:08d}#{operator.id}"
    row = LoggedAction.at(LoggedAction.PARTITION, place).new(
        done_at=work.now, operator=operator.id, action=action, subject=subject, detail=detail
    )
    if subject:
        row.rank_pk, row.rank_sk = LoggedAction.about(subject), place
    work.save(row)
