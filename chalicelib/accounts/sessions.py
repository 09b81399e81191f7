"""Keeping a device signed in, and the guards that routes use to ask for a player."""

import re
import secrets
from typing import Annotated

from chalicelib.accounts.models import Player, digest
from chalicelib.accounts.rules import AccountRules
from chalicelib.core import clock, push
from chalicelib.core.calls import Call
from chalicelib.core.errors import CountedRefusal
from chalicelib.core.routing import Guard
from chalicelib.core.work import Work
from chalicelib.ledger.models import Purse

COOKIE = "newtown"
# Readable by the page, so that someone who only watches never makes a private call.
HINT_COOKIE = "newtown_in"
MOST_DEVICES = 10
_SHORT_SESSION_SECONDS = clock.HOUR

_COOKIE_VALUE = re.compile(r"([a-z0-9]{1,32})\.([\w-]{1,64})")


def start(work: Work, call: Call, player: Player) -> None:
    if player.banned_for is not None:
        # A new password is stored even so: they need it to export or delete their data.
        raise CountedRefusal("banned", f"This account is banned: {player.banned_for}", 403)
    seconds = AccountRules.current().session_days * clock.DAY
    _open(work, call, player, seconds)
    call.set_cookie(HINT_COOKIE, "1", seconds, readable=True)


def start_short(work: Work, call: Call, player: Player) -> None:
    """A session that a banned player may have too. For them, only `Holder` routes accept it."""
    _open(work, call, player, _SHORT_SESSION_SECONDS)


def _open(work: Work, call: Call, player: Player, seconds: int) -> None:
    secret = secrets.token_urlsafe(24)
    live = [(key, until) for key, until in player.sessions.items() if until > work.now]
    player.sessions = dict(live[1 - MOST_DEVICES :]) | {digest(secret): work.now + seconds}
    work.save(player)
    call.set_cookie(COOKIE, f"{player.id}.{secret}", seconds)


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
    player = _identify_holder(work, call)
    return player if player and player.banned_for is None else None


def _identify_holder(work: Work, call: Call) -> Player | None:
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
# Whoever holds the account, banned or not: a ban does not take away rights over one's data.
Holder = Annotated[Player, Guard("player", COOKIE, _identify_holder)]
