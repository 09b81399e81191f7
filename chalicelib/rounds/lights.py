"""The ghosts that everyone sees, read in bounded pages."""

from dataclasses import dataclass
from typing import Literal

from chalicelib.core import table
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.rounds import rules
from chalicelib.rounds.models import Ghost, Outskirts, Roster
from chalicelib.rounds.rules import RoundRules

MOST_LIGHTS = 500


class Light(Schema):
    id: str
    name: str
    state: Literal["free", "duel", "golden"]
    wins: int
    losses: int
    # Ghosts are placed when the hunt starts and the town has stopped growing.
    tile: int | None


class District(Schema):
    ghosts: list[Light]
    after: str | None


@dataclass(frozen=True)
class Census:
    round: int
    by_district: list[int]
    tiles: int
    is_placed: bool

    @property
    def ghosts(self) -> int:
        return sum(self.by_district)

    def tile_of(self, ghost: Ghost) -> int | None:
        district = rules.district_of(self.round, ghost.player_id)
        if not self.is_placed or ghost.seat >= self.by_district[district]:
            return None
        rank = sum(self.by_district[:district]) + ghost.seat
        return rules.spot(self.round, ghost.player_id, rank, self.ghosts, self.tiles)


def census(work: Work) -> Census:
    """This round's count of ghosts, and the size of its town."""
    round_rules = RoundRules.of_round(work.round)
    keys = Roster.keys(work.round)
    work.want(*keys, Outskirts.key(work.round))
    counts = [work.get_or_new(key).ghosts for key in keys]
    tiles = round_rules.base_tiles + round_rules.tiles_per_ghost * sum(counts)
    tiles += work.get_or_new(Outskirts.key(work.round)).tiles
    return Census(work.round, counts, tiles, rules.phase_at(work.now, round_rules) == "hunt")


def first_ghosts(town: Census) -> tuple[list[Ghost], list[int]]:
    """As many ghosts as one reply holds, from the middle out, and the districts with more."""
    ghosts: list[Ghost] = []
    unfinished = []
    room = MOST_LIGHTS
    for number, count in enumerate(town.by_district):
        if count and room:
            ghosts += _page(town, number, None, min(count, room)).items
        if count > room:
            unfinished.append(number)
        room = max(room - count, 0)
    return ghosts, unfinished


def district(
    town: Census, number: int, after: str | None = None, limit: int = MOST_LIGHTS
) -> District:
    page = _page(town, number, after, limit)
    return District(ghosts=lights_of(town, page.items), after=page.after)


def lights_of(town: Census, ghosts: list[Ghost]) -> list[Light]:
    return [light for ghost in ghosts if (light := _light(town, ghost))]


def _page(town: Census, number: int, after: str | None, limit: int) -> table.Page[Ghost]:
    partition = Roster.key(town.round, number).pk
    return table.page(Ghost, partition, Ghost.PREFIX, after=after, limit=limit)


def _light(town: Census, ghost: Ghost) -> Light | None:
    state = ghost.state
    if state == "out" or (ghost.closed and state != "golden"):
        return None
    return Light(
        id=ghost.player_id,
        name=ghost.name,
        state=state,
        wins=ghost.standing.wins,
        losses=ghost.standing.losses,
        tile=town.tile_of(ghost),
    )
