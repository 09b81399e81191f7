"""Hugs and handshakes, and the list of everything that a player has been given."""

from typing import cast

from chalicelib.accounts.models import Player
from chalicelib.core import activities, chance, clock, errors, push
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.social import blocks, rules
from chalicelib.social.avatars import Look
from chalicelib.social.models import Greetings, ReceivedGift
from chalicelib.social.residents import Resident, resident
from chalicelib.social.rules import GiftKind, Greeting, SocialRules


class Greeted(Schema):
    sender: Resident
    kind: Greeting


def greet(work: Work, player: Player, to: str, kind: Greeting) -> int:
    """Returns how many more can go to the same person today."""
    work.want(Greetings.key(player.id), Look.key(player.id))
    blocks.reach(work, player.id, to)
    greetings = work.get_or_new(Greetings.key(player.id))
    given = greetings.given_on(work.day)
    rules.require_greeting_left(given, to, SocialRules.current())
    greetings.given = given | {to: given.get(to, 0) + 1}
    # A request begun just before midnight must not wind the count back to yesterday.
    greetings.day = max(greetings.day, work.day)
    work.save(greetings)
    activities.record(work, player.id, Deed.GREETED, subject=kind, other=to)
    activities.record(work, to, Deed.RECEIVED, subject=kind, other=player.id)
    push.send(work, to, "greeted", Greeted(sender=resident(work, player), kind=kind))
    return rules.greetings_left(greetings.given, to, SocialRules.current())


def note_received(work: Work, activity: Activity) -> None:
    gift = ReceivedGift.key(activity.player, f"{activity.at:011d}-{chance.new_id(6)}").new(
        giver=activity.other,
        what=cast(GiftKind, activity.subject),
        amount=activity.amount,
        given_at=activity.at,
        expires_at=activity.at + SocialRules.current().gift_days * clock.DAY,
    )
    work.save(gift)


def thank(work: Work, player: Player, gift_id: str) -> None:
    gift = work.get(ReceivedGift.key(player.id, gift_id))
    if gift is None or gift.expires_at <= work.now:
        raise errors.not_found("gift")
    if gift.thanked:
        raise Refusal("already_thanked", "You have said thank you for that.")
    blocks.reach(work, player.id, gift.giver)
    gift.thanked = True
    work.save(gift)
    activities.record(work, player.id, Deed.THANKED, other=gift.giver)
    push.notify(work, gift.giver, f"{player.name} says thank you for the {gift.what}!", "good")
