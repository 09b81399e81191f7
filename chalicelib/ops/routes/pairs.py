"""Pairs who keep duelling each other."""

from chalicelib.accounts import service as accounts
from chalicelib.core import table
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.moderation.operators import SignedInOperator, log_action
from chalicelib.ops.forms import NamedPlayer
from chalicelib.ops.models import DuelPair

_MOST_LISTED = 50


class FlaggedRival(NamedPlayer):
    wins: int


class FlaggedPair(Schema):
    first: FlaggedRival
    second: FlaggedRival
    forfeits: int
    last_met_at: int


class FlaggedPairs(Schema):
    pairs: list[FlaggedPair]


@route("GET", "/api/ops/pairs")
def list_pairs(work: Work, operator: SignedInOperator) -> FlaggedPairs:
    """The 50 flagged pairs with the most duels."""
    listed = table.ranked(DuelPair, DuelPair.FLAGGED, limit=_MOST_LISTED)
    pairs = [pair for pair in work.get_all(each.address for each in listed) if pair.rank_pk]
    names = accounts.names_of(work, [who for pair in pairs for who in (pair.first, pair.second)])
    return FlaggedPairs(pairs=[_describe(pair, names) for pair in pairs])


@route("DELETE", "/api/ops/pairs/{first}/{second}")
def clear_pair(work: Work, operator: SignedInOperator, first: Id, second: Id) -> Empty:
    """Take the flag off a pair, whose count starts again."""
    work.delete(work.need(DuelPair.key(first, second), "pair"))
    log_action(work, operator, "cleared a flagged pair", f"player/{first}", f"With {second}")
    return Empty()


def _describe(pair: DuelPair, names: dict[str, str]) -> FlaggedPair:
    def rival(player_id: str) -> FlaggedRival:
        wins = sum(meeting.winner == player_id for meeting in pair.meetings)
        return FlaggedRival(id=player_id, name=names[player_id], wins=wins)

    return FlaggedPair(
        first=rival(pair.first),
        second=rival(pair.second),
        forfeits=sum(meeting.forfeited for meeting in pair.meetings),
        last_met_at=max(meeting.at for meeting in pair.meetings),
    )
