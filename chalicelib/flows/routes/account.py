"""A player's rights over their own data."""

from typing import Annotated

from pydantic import Field

from chalicelib.accounts import service as accounts
from chalicelib.accounts import sessions
from chalicelib.accounts.forms import Password
from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import clock
from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Schema
from chalicelib.core.work import Work
from chalicelib.flows import deletion
from chalicelib.flows.export import ExportPage, export_page


class ExportQuery(Schema):
    # A sort key may be in any script, and DynamoDB allows it 1,024 bytes.
    after: Annotated[str, Field(max_length=250)] | None = None


class AccountDeletion(Schema):
    password: Password


@route("GET", "/api/account/export", limit=Limit("export", 300, clock.HOUR))
def export_account(work: Work, player: SignedIn, query: ExportQuery) -> ExportPage:
    """One page of everything that the town keeps about you."""
    return export_page(work, player.id, query.after)


@route("POST", "/api/account/deletion")
def delete_account(work: Work, call: Call, player: SignedIn, body: AccountDeletion) -> Empty:
    """Delete your account for good. Your mint and credits burn."""
    accounts.require_password(work, player, body.password)
    sessions.end(work, call, player)
    deletion.begin(work, player)
    return Empty()
