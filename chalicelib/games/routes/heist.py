from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.games import heist
from chalicelib.games.heist import Getaway, Heist, PlanName


class ChosenPlan(Schema):
    plan: PlanName


@route("GET", "/api/heist")
def read_heist(work: Work, player: SignedIn) -> Heist:
    """This hour's bank job: its games, and what each plan risks and takes."""
    return heist.read(work, player.id)


@route("POST", "/api/heist")
def make_getaway(work: Work, player: SignedIn, body: ChosenPlan) -> Getaway:
    """Stake on the getaway, once an hour."""
    return heist.make_getaway(work, player.id, body.plan)
