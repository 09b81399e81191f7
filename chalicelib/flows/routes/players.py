"""What anyone may know about a player."""

from chalicelib.accounts.models import Player
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.rounds.models import Career


class DuelRecord(Schema):
    games: int
    ghost_wins: int
    ghost_losses: int
    hunter_wins: int
    hunter_losses: int
    goldens: int


class PlayerCard(Schema):
    id: str
    name: str
    record: DuelRecord


@route("GET", "/api/players/{id}", cache_seconds=5)
def read_card(work: Work, id: Id) -> PlayerCard:
    """A player's name and their record in duels."""
    work.want(Career.key(id))
    player = work.need(Player.key(id), "player")
    record = DuelRecord.model_validate(work.get_or_new(Career.key(id)), from_attributes=True)
    return PlayerCard(id=id, name=player.name, record=record)
