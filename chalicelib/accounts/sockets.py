"""Who may open a WebSocket: a signed-in player, on our own site."""

from chalicelib.accounts import sessions
from chalicelib.core import push
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work, transact


def connect(call: Call, connection_id: str) -> int:
    """The HTTP status with which to answer the handshake."""

    def decide(work: Work) -> int:
        player = sessions.identify(work, call)
        if player is None:
            return 401
        push.connect(work, player.id, connection_id)
        return 200

    try:
        call.require_cloudfront()
        call.require_own_origin()
        return transact(decide)
    except Refusal as refusal:
        return refusal.status
