"""Keeping a device signed in, and the guards that routes use to ask for a player."""

import re
import secrets
from typing import Annotated

from chalicelib.accounts.models import Player, digest
from chalicelib.accounts.rules import AccountRules
from chalicelib.core import clock, push
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal
from chalicelib.core.routing import Guard
from chalicelib.core.work import Work
from chalicelib.ledger.models import Purse

COOKIE = "newtown"
# Readable by the page, so that someone who only watches never makes a private call.
HINT_COOKIE = "newtown_in"
MOST_DEVICES = 10

_COOKIE_VALUE = re.compile(r"([a-z0-9]{1,32})\.([\w-]{1,64})")


def start(work: Work, call: Call, player: Player) -> None:
    if player.banned_for is not None:
        raise Refusal("banned", f"This account is banned: {player.banned_for}", 403)
    seconds = AccountRules.current().session_days * clock.DAY
    secret = secrets.token_urlsafe(24)
    live = [(key, until) for key, until in player.sessions.items() if until > work.now]
    player.sessions = dict(live[1 - MOST_DEVICES :]) | {digest(secret): work.now + seconds}
    work.save(player)
    call.set_cookie(COOKIE, f"{player.id}.{secret}", seconds)
    call.set_cookie(HINT_COOKIE, "1", seconds, readable=True)


def end(work: Work, call: Call, player: Player | None) -> None:
    if player:
        del player.sessions[digest(str(call.cookie(COOKIE)).partition(".")[2])]
        work.save(player)
    call.set_cookie(COOKIE, "", 0)
    call.set_cookie(HINT_COOKIE, "", 0, readable=True)


def end_all(work: Work, player: Player) -> None:
    """Sign every device out, and close its sockets."""
    player.sessions = {}
    work.save(player)
    push.hang_up(work, player.id)


def identify(work: Work, call: Call) -> Player | None:
    sent = _COOKIE_VALUE.fullmatch(call.cookie(COOKIE) or "")
    if sent is None:
        return None
    player_id, secret = sent.groups()
    # Most calls go on to need the purse, and here it costs no round trip.
    work.want(Purse.of(player_id))
    player = work.get(Player.key(player_id))
    if player is None or player.sessions.get(digest(secret), 0) <= work.now:
        return None
    return player


SignedIn = Annotated[Player, Guard("player", COOKIE, identify)]
MaybeSignedIn = Annotated[Player | None, Guard("player", COOKIE, identify, required=False)]
