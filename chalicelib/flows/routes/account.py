"""A player's rights over their own data."""

from typing import Annotated

from pydantic import Field

from chalicelib.accounts import service as accounts
from chalicelib.accounts import sessions
from chalicelib.accounts.forms import Credentials, Password
from chalicelib.accounts.sessions import Holder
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


@route(
    "POST",
    "/api/account/access",
    limit=Limit("sign_in", 60, 10 * clock.MINUTE),
    stores_nothing=True,
)
def open_account(work: Work, call: Call, body: Credentials) -> Empty:
    """Sign in for an hour. A banned player can do so, and then only export and delete."""
    sessions.start_short(work, call, accounts.authenticate(work, body))
    return Empty()


@route("GET", "/api/account/export", limit=Limit("export", 300, clock.HOUR))
def export_account(work: Work, player: Holder, query: ExportQuery) -> ExportPage:
    """One page of everything that the town keeps about you."""
    return export_page(work, player.id, query.after)


@route("POST", "/api/account/deletion", signs_out=True)
def delete_account(work: Work, call: Call, player: Holder, body: AccountDeletion) -> Empty:
    """Delete your account for good. Your mint and credits burn."""
    accounts.require_password(work, player, body.password)
    sessions.end(work, call, player)
    deletion.begin(work, player)
    return Empty()
