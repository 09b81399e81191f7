"""The public feed that every client polls. CloudFront answers it, so watchers cost no call."""

from chalicelib.chat import log as chat_log
from chalicelib.chat.channels import Channel
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.happenings.views import EventHeadline, headline
from chalicelib.ledger.models import Balance
from chalicelib.rounds import lights, pool, rules
from chalicelib.rounds.lights import Census, Light
from chalicelib.rounds.models import Ghost
from chalicelib.rounds.rules import Phase, RoundRules
from chalicelib.town.places import namesake

# Longer than a client goes between polls, with the age of a cached copy on top.
_CHANGES_SECONDS = 25
# A change is dated before it commits, and a throttled commit is retried for some seconds.
_COMMIT_SECONDS = 15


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


class TownChanges(Town):
    # A copy of the town from this second or later can be brought up to date.
    since: int
    gone: list[str]


@route("GET", "/api/town", cache_seconds=3)
def read_town(work: Work) -> Town:
    """This hour's town: its clock, its pool and its ghosts."""
    census = _census(work)
    return _town(work, census, *lights.first_ghosts(census))


@route("GET", "/api/public/town-changes", cache_seconds=3)
def read_town_changes(work: Work) -> TownChanges:
    """The town with only the ghosts that have changed lately, and those whose light went out."""
    census, since = _census(work), work.now - _CHANGES_SECONDS
    ghosts, more_districts = lights.first_ghosts(census)
    changed = [ghost for ghost in ghosts if ghost.changed_at >= since - _COMMIT_SECONDS]
    town = _town(work, census, changed, more_districts)
    gone = {ghost.player_id for ghost in changed} - {light.id for light in town.ghosts}
    return TownChanges(**dict(town), since=since, gone=sorted(gone))


def _census(work: Work) -> Census:
    work.want(*map(Balance.key, pool.shards(work.round)))
    return lights.census(work)


def _town(work: Work, census: Census, ghosts: list[Ghost], more_districts: list[int]) -> Town:
    round_rules = RoundRules.of_round(work.round)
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
        ghosts=lights.lights_of(census, ghosts),
        more_districts=more_districts,
        rules=round_rules,
        event=headline(work.now),
        city_messages=chat_log.count(Channel.city(work.round)),
    )
