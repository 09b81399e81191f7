"""Who has come to this hour's town, and where their friends can find them."""

from chalicelib.core import chance, push, table
from chalicelib.core.items import SHARDS
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.social.models import Circle, FriendSpot, Outing


class FriendMoved(Schema):
    id: str
    spot: FriendSpot | None


def of(work: Work, player_id: str) -> Outing:
    return work.get_or_new(Outing.key(player_id), player_id=player_id)


def arrive(work: Work, player_id: str) -> None:
    if of(work, player_id).round != work.round:
        move(work, player_id, None)


def move(work: Work, player_id: str, spot: FriendSpot | None) -> None:
    """Note that a player has gone into a place, or is out in the street."""
    work.want(Circle.key(player_id))
    outing = of(work, player_id)
    is_arrival = outing.round != work.round
    if is_arrival:
        outing.round = work.round
        outing.rank_pk = Outing.listed_in(work.round, chance.scatter(player_id) % SHARDS)
        outing.rank_sk = f"{work.now:011d}"
    outing.spot = spot
    work.save(outing)
    if is_arrival or not outing.hidden:
        _tell_friends(work, outing)


def hide(work: Work, player_id: str, *, hidden: bool) -> None:
    outing = of(work, player_id)
    if outing.hidden == hidden:
        return
    outing.hidden = hidden
    work.save(outing)
    if outing.round == work.round and outing.spot:
        _tell_friends(work, outing)


def latest_arrivals(round_number: int, most: int) -> list[str]:
    # Twice a shard's even share, since players never fall evenly over the shards.
    each = 2 * most // SHARDS + 1
    outings = [
        outing
        for shard in range(SHARDS)
        for outing in table.ranked(Outing, Outing.listed_in(round_number, shard), limit=each)
    ]
    outings.sort(key=lambda outing: outing.rank_sk, reverse=True)
    return [outing.player_id for outing in outings[:most]]


def _tell_friends(work: Work, outing: Outing) -> None:
    moved = FriendMoved(id=outing.player_id, spot=outing.shown_spot(work.round))
    for friend_id in work.get_or_new(Circle.key(outing.player_id)).friends:
        push.send(work, friend_id, "friend_moved", moved)
