"""Looking a player up, and acting on them."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from chalicelib.accounts import service as accounts
from chalicelib.accounts.forms import Name
from chalicelib.accounts.models import Player
from chalicelib.core import errors, push
from chalicelib.core.errors import Refusal
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import credits_of, written
from chalicelib.moderation.operators import SignedInOperator, log_action
from chalicelib.ops import sanctions
from chalicelib.ops.forms import Justified, NamedPlayer
from chalicelib.progress.models import Experience
from chalicelib.wallet.history import History, history
from chalicelib.wallet.routes import Before


class PlayerSearch(Schema):
    text: Annotated[str, Field(min_length=1, max_length=250)]


class PlayerFile(NamedPlayer):
    email: str
    joined_at: int
    level: int
    mint: int
    set_aside: int
    credits: int
    muted_until: int | None
    banned_for: str | None


class MuteOrder(Justified):
    hours: Annotated[int, Field(ge=0, le=24 * 365, description="Zero lifts the mute.")]


class BanOrder(Justified):
    banned: bool


class RenameOrder(Justified):
    name: Name


class CorrectionOrder(Justified):
    amount: Annotated[int, Field(ge=-(10**12), le=10**12)]


# A POST, so that an email address never lands in an access log.
@route("POST", "/api/ops/player-searches", stores_nothing=True)
def find_player(work: Work, operator: SignedInOperator, body: PlayerSearch) -> NamedPlayer:
    """Find a player by their exact id, email or name."""
    text = body.text.strip()
    player = work.get(Player.key(text))
    for find in (accounts.find_by_email, accounts.find_by_name):
        with suppress(Refusal):
            player = player or find(work, text)
    if player is None:
        raise errors.not_found("player")
    return NamedPlayer(id=player.id, name=player.name)


@route("GET", "/api/ops/players/{id}")
def read_player(work: Work, operator: SignedInOperator, id: Id) -> PlayerFile:
    """A player's account, balances and standing."""
    return _file(work, _player(work, id))


@route("GET", "/api/ops/players/{id}/history")
def read_ledger(work: Work, operator: SignedInOperator, id: Id, query: Before) -> History:
    """Every movement of a wallet's mint. It outlives a deleted account."""
    return history(work, id, query.before)


@route("POST", "/api/ops/players/{id}/mute")
def mute(work: Work, operator: SignedInOperator, id: Id, body: MuteOrder) -> PlayerFile:
    """Stop a player from writing or speaking to others for a while."""
    player = _player(work, id)
    sanctions.mute(work, player, body.hours, body.reason)
    action = f"muted a player for {body.hours} h" if body.hours else "unmuted a player"
    log_action(work, operator, action, f"player/{id}", body.reason)
    return _file(work, player)


@route("POST", "/api/ops/players/{id}/ban")
def ban(work: Work, operator: SignedInOperator, id: Id, body: BanOrder) -> PlayerFile:
    """Sign a player out everywhere and keep them out, or let them back."""
    player = _player(work, id)
    if body.banned:
        sanctions.ban(work, player, body.reason)
    else:
        sanctions.unban(work, player)
    action = "banned a player" if body.banned else "unbanned a player"
    log_action(work, operator, action, f"player/{id}", body.reason)
    return _file(work, player)


@route("POST", "/api/ops/players/{id}/name")
def rename(work: Work, operator: SignedInOperator, id: Id, body: RenameOrder) -> PlayerFile:
    """Give a player another name, and free the old one."""
    player = _player(work, id)
    accounts.rename(work, player, body.name)
    push.notify(work, id, f"An operator renamed you to {player.name}: {body.reason}")
    log_action(work, operator, "renamed a player", f"player/{id}", body.reason)
    return _file(work, player)


@route("POST", "/api/ops/players/{id}/corrections")
def correct(work: Work, operator: SignedInOperator, id: Id, body: CorrectionOrder) -> PlayerFile:
    """Add mint to a wallet, or take it away, as a transfer in the journal."""
    player = _player(work, id)
    sanctions.correct(work, player, body.amount, body.reason)
    size = written(abs(body.amount))
    action = f"added {size} to a wallet" if body.amount > 0 else f"took {size} from a wallet"
    log_action(work, operator, action, f"player/{id}", body.reason)
    return _file(work, player)


def _player(work: Work, player_id: str) -> Player:
    player = work.get(Player.key(player_id))
    if player is None or player.leaving:
        raise errors.not_found("player")
    return player


def _file(work: Work, player: Player) -> PlayerFile:
    work.want(Experience.key(player.id))
    purse = ledger.purse(work, player.id)
    return PlayerFile(
        id=player.id,
        name=player.name,
        email=player.email,
        joined_at=player.joined_at,
        level=work.get_or_new(Experience.key(player.id)).level,
        mint=purse.amount,
        set_aside=purse.set_aside,
        credits=ledger.balance(work, credits_of(player.id)),
        muted_until=player.muted_until if player.muted_until > work.now else None,
        banned_for=player.banned_for,
    )
