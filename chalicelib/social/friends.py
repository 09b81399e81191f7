"""Asking, agreeing and parting. A friendship lasts from town to town."""

from chalicelib.accounts.models import Player
from chalicelib.core import activities, push
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.social import blocks
from chalicelib.social.models import Circle
from chalicelib.social.residents import Resident, resident
from chalicelib.social.rules import SocialRules

_PARTINGS_A_TRANSACTION = 40


class FriendRequest(Schema):
    sender: Resident


def ask(work: Work, player: Player, other_id: str) -> None:
    """Send a request. Asking back is saying yes."""
    other = blocks.reach(work, player.id, other_id)
    mine, theirs = blocks.circles(work, player.id, other.id)
    if other.id in mine.friends | mine.asked:
        return
    rules = SocialRules.current()
    if len(mine.friends) >= rules.most_friends:
        raise Refusal("too_many_friends", f"You can have {rules.most_friends} friends.")
    if other.id in mine.asked_by:
        _agree(work, player, other)
    elif len(mine.asked) >= rules.most_requests:
        raise Refusal("too_many_requests", "Too many of your requests are still unanswered.")
    elif len(theirs.asked_by) >= rules.most_requests:
        raise Refusal("too_many_requests", f"{other.name} has too many requests waiting.")
    else:
        mine.asked |= {other.id}
        theirs.asked_by |= {player.id}
        push.send(work, other.id, "friend_request", FriendRequest(sender=resident(work, player)))
    work.save(mine)
    work.save(theirs)
    push.send(work, other.id, "friends")


def part(work: Work, player_id: str, other_id: str) -> None:
    """End a friendship, or withdraw or decline a request."""
    mine, theirs = blocks.circles(work, player_id, other_id)
    if other_id not in mine.ties:
        return
    mine.untie(other_id)
    work.save(mine)
    if player_id in theirs.ties:
        theirs.untie(player_id)
        work.save(theirs)
        push.send(work, other_id, "friends")


def part_from_all(work: Work, player_id: str) -> bool:
    """One transaction's worth. True while there are more."""
    circle = work.get_or_new(Circle.key(player_id))
    some = sorted(circle.ties)[:_PARTINGS_A_TRANSACTION]
    work.want(*map(Circle.key, some))
    for other_id in some:
        part(work, player_id, other_id)
    return bool(circle.ties)


def _agree(work: Work, player: Player, asker: Player) -> None:
    mine, theirs = blocks.circles(work, player.id, asker.id)
    if len(theirs.friends) >= SocialRules.current().most_friends:
        raise Refusal("too_many_friends", f"{asker.name} has no room for more friends.")
    for circle, own_id, friend_id in ((mine, player.id, asker.id), (theirs, asker.id, player.id)):
        circle.untie(friend_id)
        circle.friends |= {friend_id}
        activities.record(work, own_id, Deed.BEFRIENDED, other=friend_id)
    push.notify(work, asker.id, f"You and {player.name} are friends now.", "good")
