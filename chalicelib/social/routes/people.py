from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.rounds.models import Ghost
from chalicelib.rounds.rules import Role
from chalicelib.social import outings
from chalicelib.social.residents import Resident, residents
from chalicelib.social.rules import SocialRules


class Townsperson(Resident):
    role: Role


class Townspeople(Schema):
    people: list[Townsperson]


@route("GET", "/api/public/people", cache_seconds=10)
def read_people(work: Work) -> Townspeople:
    """The latest players to have come to this hour's town."""
    ids = outings.latest_arrivals(work.round, SocialRules.current().people_listed)
    work.want(*(Ghost.key(work.round, player_id) for player_id in ids))
    people = [
        Townsperson(**dict(each), role=_role(work, each.id))
        for each in residents(work, ids).values()
    ]
    return Townspeople(people=people)


def _role(work: Work, player_id: str) -> Role:
    return "ghost" if work.get(Ghost.key(work.round, player_id)) else "hunter"
