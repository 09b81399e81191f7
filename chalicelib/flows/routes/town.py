"""The public feed that every client polls. CloudFront answers it, so watchers cost no call."""

from chalicelib.chat import log as chat_log
from chalicelib.chat.channels import Channel
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.happenings.views import EventHeadline, headline
from chalicelib.ledger.models import Balance
from chalicelib.rounds import lights, pool, rules
from chalicelib.rounds.lights import Light
from chalicelib.rounds.rules import Phase, RoundRules
from chalicelib.town.places import namesake


class Town(Schema):
    round: int
    name: str
    country: str
    phase: Phase
    tiles: int
    pool: int
    now: int
    hunt_at: int
    ends_at: int
    ghost_count: int
    ghosts: list[Light]
    more_districts: list[int]
    rules: RoundRules
    city_messages: int
    event: EventHeadline | None


@route("GET", "/api/town", cache_seconds=3)
def read_town(work: Work) -> Town:
    """This hour's town: its clock, its pool and its ghosts."""
    round_rules = RoundRules.of_round(work.round)
    work.want(*map(Balance.key, pool.shards(work.round)))
    census = lights.census(work)
    ghosts, more_districts = lights.first_lights(census)
    place = namesake(work.round)
    return Town(
        round=work.round,
        name=place.name,
        country=place.country,
        phase=rules.phase_at(work.now, round_rules),
        tiles=census.tiles,
        pool=pool.total(work, work.round),
        now=work.now,
        hunt_at=rules.hunt_at(work.round, round_rules),
        ends_at=rules.ends_at(work.round),
        ghost_count=census.ghosts,
        ghosts=ghosts,
        more_districts=more_districts,
        rules=round_rules,
        event=headline(work.now),
        city_messages=chat_log.count(Channel.city(work.round)),
    )
