"""The routes that answer as `/api/me` does."""

from chalicelib.accounts import service as accounts
from chalicelib.accounts.forms import Credentials, NewAccount, PasswordReset
from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import clock, openapi
from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.push import Notice
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work
from chalicelib.duels import closing
from chalicelib.flows.me import Me, me
from chalicelib.ledger.posting import WalletChange
from chalicelib.rounds import service as rounds

_SIGN_UPS = Limit("sign_up", 30, clock.HOUR)
_SIGN_INS = Limit("sign_in", 60, 10 * clock.MINUTE)

openapi.publish(Notice, WalletChange)


class GhostWish(Schema):
    wanted: bool


@route("POST", "/api/accounts", status=201, limit=_SIGN_UPS, on_repeat=accounts.sign_in)
def sign_up(work: Work, call: Call, body: NewAccount) -> Me:
    """Make an account, and sign in."""
    return me(work, accounts.sign_up(work, call, body))


@route("POST", "/api/sessions", limit=_SIGN_INS, on_repeat=accounts.sign_in)
def sign_in(work: Work, call: Call, body: Credentials) -> Me:
    """Sign in with a password."""
    return me(work, accounts.sign_in(work, call, body))


@route("POST", "/api/password-resets", limit=_SIGN_INS, on_repeat=accounts.sign_in)
def reset_password(work: Work, call: Call, body: PasswordReset) -> Me:
    """Choose a new password with an emailed code. Other devices are signed out."""
    return me(work, accounts.reset_password(work, call, body))


@route("GET", "/api/me")
def read_me(work: Work, player: SignedIn) -> Me:
    """Your balances, and your part in this round."""
    return me(work, player)


@route("POST", "/api/ghosts")
def join(work: Work, player: SignedIn, body: Empty) -> Me:
    """Stake as a ghost in this round."""
    closing.catch_up(work, player.id)
    rounds.join(work, player)
    return me(work, player)


@route("PUT", "/api/ghosts/next")
def queue_for_next(work: Work, player: SignedIn, body: GhostWish) -> Me:
    """Ask your own client to stake in the next join window, if it is online then."""
    rounds.queue_for_next(work, player, wanted=body.wanted)
    return me(work, player)
