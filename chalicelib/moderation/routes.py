from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import clock
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty
from chalicelib.core.work import Work
from chalicelib.moderation import reports
from chalicelib.moderation.reports import NewReport


@route("POST", "/api/reports", status=201, limit=Limit("report", 20, clock.HOUR))
def report(work: Work, player: SignedIn, body: NewReport) -> Empty:
    """Ask the operators to look at a player, or at something that one made."""
    reports.file(work, player, body)
    return Empty()
