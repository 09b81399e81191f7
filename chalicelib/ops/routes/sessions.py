from chalicelib.core import clock
from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work
from chalicelib.moderation import operators
from chalicelib.moderation.operators import SignedInOperator, log_action
from chalicelib.ops import access
from chalicelib.ops.access import OperatorCredentials


class OperatorSession(Schema):
    name: str
    now: int


@route("POST", "/api/ops/sessions", limit=Limit("ops_sign_in", 20, 10 * clock.MINUTE))
def sign_in(work: Work, call: Call, body: OperatorCredentials) -> OperatorSession:
    """Sign in as an operator, with a password and the code from an authenticator app."""
    return OperatorSession(name=access.sign_in(work, call, body).id, now=work.now)


@route("GET", "/api/ops/sessions")
def read_session(work: Work, operator: SignedInOperator) -> OperatorSession:
    """Which operator this device is signed in as."""
    return OperatorSession(name=operator.id, now=work.now)


@route("DELETE", "/api/ops/sessions", signs_out=True)
def sign_out(work: Work, call: Call, operator: SignedInOperator) -> Empty:
    """Sign this device out of the console."""
    operators.end_session(work, call, operator)
    log_action(work, operator, "signed out", f"operator/{operator.id}")
    return Empty()
