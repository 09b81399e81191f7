"""WebSocket pushes to one player. A push may be lost: the store stays the truth."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from botocore.exceptions import ClientError
from pydantic_core import to_json
from pynamodb.attributes import UnicodeAttribute

from chalicelib.core import aws, clock, environment, hooks, table
from chalicelib.core.items import Item, Key, Packed
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work, transact

# API Gateway closes a socket after two hours, and may never say so.
_SOCKET_SECONDS = 2 * clock.HOUR
MOST_SOCKETS = 5
# A socket also answers "gone" until its handshake ends, so a new one gets a moment.
_HANDSHAKE_SECONDS = 5

Listener = Callable[[Work, str], None]

_offline_listeners: list[Listener] = []


class Sockets(Item, discriminator="sockets"):
    """A player's open tabs: when each connection began."""

    opened_at = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["Sockets"]:
        return cls.at(f"player#{player_id}", "sockets")


class SocketOwner(Item, discriminator="socket_owner"):
    """API Gateway reports a closed socket by its id alone."""

    player_id = UnicodeAttribute()

    @classmethod
    def key(cls, connection_id: str) -> Key["SocketOwner"]:
        return cls.at(f"socket#{connection_id}")


class Notice(Schema):
    text: str
    tone: Literal["info", "good", "bad"]


class _Outgoing(list[tuple[str, str, Schema | None]]):
    """The pushes of one unit of work, sent together so that one read finds every socket."""


def connect(work: Work, player_id: str, connection_id: str) -> None:
    sockets = work.get_or_new(Sockets.key(player_id))
    newest = list(sockets.opened_at.items())[1 - MOST_SOCKETS :]
    sockets.opened_at = dict(newest) | {connection_id: work.now}
    sockets.expires_at = work.now + _SOCKET_SECONDS
    work.save(sockets)
    expires_at = sockets.expires_at + clock.HOUR
    work.overwrite(SocketOwner.key(connection_id).new(player_id=player_id, expires_at=expires_at))


def disconnect(connection_id: str) -> None:
    if owner := table.get(SocketOwner.key(connection_id)):
        _forget(owner.player_id, connection_id, least_age_seconds=0)


def on_offline(listener: Listener) -> Listener:
    """Call `listener(work, player_id)` on learning that a player's last socket has closed."""
    _offline_listeners.append(listener)
    return listener


def is_online(work: Work, player_id: str) -> bool:
    sockets = work.get(Sockets.key(player_id))
    return bool(sockets and sockets.opened_at)


def hang_up(work: Work, player_id: str) -> None:
    """Close the sockets that a player has open now. One that stays open hears nothing more."""
    if sockets := work.get(Sockets.key(player_id)):
        work.delete(sockets)
        for connection_id in sockets.opened_at:
            work.after_commit(partial(_manage, "delete_connection", ConnectionId=connection_id))


def send(work: Work, player_id: str, kind: str, view: Schema | None = None) -> None:
    """Once the work commits, give the player their new view of something."""
    outgoing = work.part(_Outgoing)
    if not outgoing:
        work.after_commit(lambda: _deliver(work, outgoing))
    outgoing.append((player_id, kind, view))


def notify(
    work: Work, player_id: str, text: str, tone: Literal["info", "good", "bad"] = "info"
) -> None:
    send(work, player_id, "notice", Notice(text=text, tone=tone))


def _deliver(work: Work, outgoing: _Outgoing) -> None:
    # A caller that has already fetched these sockets is spared the round trip.
    work.want(*(Sockets.key(player_id) for player_id, _, _ in outgoing))
    for player_id, kind, view in outgoing:
        sockets = work.get(Sockets.key(player_id))
        if sockets is None:
            continue
        message = to_json({"type": kind, "data": view})
        for connection_id in list(sockets.opened_at):
            if not _post(connection_id, message):
                del sockets.opened_at[connection_id]
                _forget(player_id, connection_id, least_age_seconds=_HANDSHAKE_SECONDS)


def _post(connection_id: str, message: bytes) -> bool:
    return _manage("post_to_connection", ConnectionId=connection_id, Data=message)


def _manage(operation: str, **request: object) -> bool:
    """Returns False if the socket is gone."""
    gateway = aws.client("apigatewaymanagementapi", environment.value("SOCKET_ENDPOINT"))
    try:
        getattr(gateway, operation)(**request)
    except ClientError as error:
        if error.response["Error"]["Code"] == "GoneException":
            return False
        raise
    return True


def _forget(player_id: str, connection_id: str, *, least_age_seconds: int) -> None:
    def decide(work: Work) -> None:
        sockets = work.get(Sockets.key(player_id))
        if sockets is None or connection_id not in sockets.opened_at:
            return
        if sockets.opened_at[connection_id] > work.now - least_age_seconds:
            return
        del sockets.opened_at[connection_id]
        work.save(sockets)
        if not sockets.opened_at:
            hooks.load_all()
            for listener in _offline_listeners:
                listener(work, player_id)

    transact(decide)
