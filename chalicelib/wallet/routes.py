from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Schema
from chalicelib.core.work import Work
from chalicelib.wallet.history import History, history


class Before(Schema):
    before: Cursor | None = None


@route("GET", "/api/wallet/history")
def read_history(work: Work, player: SignedIn, query: Before) -> History:
    """Every movement of your mint, with its reason."""
    return history(work, player.id, query.before)
