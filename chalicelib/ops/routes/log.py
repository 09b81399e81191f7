"""Reading what operators did."""

from chalicelib.core import table
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Schema
from chalicelib.moderation.models import LoggedAction
from chalicelib.moderation.operators import SignedInOperator

_PAGE_ACTIONS = 50


class OpsAction(Schema):
    done_at: int
    operator: str
    action: str
    subject: str
    detail: str


class OpsLog(Schema):
    actions: list[OpsAction]
    before: str | None


class OpsLogQuery(Schema):
    subject: Cursor | None = None
    before: Cursor | None = None


@route("GET", "/api/ops/log")
def read_log(operator: SignedInOperator, query: OpsLogQuery) -> OpsLog:
    """Every action, newest first, or the latest 50 on one subject."""
    if query.subject:
        rows = table.ranked(LoggedAction, LoggedAction.about(query.subject), limit=_PAGE_ACTIONS)
        before = None
    else:
        page = table.page(
            LoggedAction,
            LoggedAction.PARTITION,
            after=query.before,
            limit=_PAGE_ACTIONS,
            backwards=True,
        )
        rows, before = page.items, page.after
    actions = [OpsAction.model_validate(row, from_attributes=True) for row in rows]
    return OpsLog(actions=actions, before=before)
