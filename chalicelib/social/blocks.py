"""Blocking. One player's block stops contact in both directions."""

from chalicelib.accounts.models import Player
from chalicelib.core import errors
from chalicelib.core.errors import Refusal
from chalicelib.core.items import Key
from chalicelib.core.work import Work
from chalicelib.social.models import Circle
from chalicelib.social.rules import SocialRules


def keys(one_id: str, other_id: str) -> list[Key[Circle]]:
    """What `require_contact` reads, for `work.want`."""
    return [Circle.key(one_id), Circle.key(other_id)]


def circles(work: Work, one_id: str, other_id: str) -> tuple[Circle, Circle]:
    work.want(*keys(one_id, other_id))
    return work.get_or_new(Circle.key(one_id)), work.get_or_new(Circle.key(other_id))


def require_contact(work: Work, sender_id: str, recipient_id: str) -> None:
    """Refuse if either has blocked the other, even while this unit of work is under way."""
    sender, recipient = circles(work, sender_id, recipient_id)
    if recipient_id in sender.blocked:
        raise Refusal("blocked", "You have blocked this player. Unblock them first.", 403)
    if sender_id in recipient.blocked:
        raise Refusal("blocked", "You cannot reach this player.", 403)
    for key in keys(sender_id, recipient_id):
        work.guard(key)


def reach(work: Work, sender_id: str, recipient_id: str) -> Player:
    """The recipient of a hug, a message or a request, if it may go to them."""
    if sender_id == recipient_id:
        raise errors.invalid("yourself", "That is you. Pick someone else.")
    work.want(*keys(sender_id, recipient_id))
    recipient = work.need(Player.key(recipient_id), "player")
    require_contact(work, sender_id, recipient_id)
    return recipient


def add(work: Work, player_id: str, other_id: str) -> None:
    if player_id == other_id:
        raise errors.invalid("yourself", "You cannot block yourself.")
    work.want(Player.key(other_id))
    circle = work.get_or_new(Circle.key(player_id))
    work.need(Player.key(other_id), "player")
    circle.blocked |= {other_id}
    if len(circle.blocked) > SocialRules.current().most_blocks:
        raise Refusal("too_many_blocks", "Your list of blocked players is full.")
    work.save(circle)


def lift(work: Work, player_id: str, other_id: str) -> None:
    circle = work.get_or_new(Circle.key(player_id))
    if other_id in circle.blocked:
        circle.blocked -= {other_id}
        work.save(circle)
