"""Giving and spraying mint: a transfer between two wallets, within a daily cap."""

from typing import Literal

from chalicelib.accounts.models import Player
from chalicelib.core import activities, errors, push, switches
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet, written
from chalicelib.ledger.models import Purse
from chalicelib.progress.models import Experience
from chalicelib.social import blocks
from chalicelib.wallet.models import GiftsGiven
from chalicelib.wallet.rules import Amount, WalletRules

__all__ = ["Amount", "cap_of", "give", "left_today"]

Subject = Literal["gift", "spray"]

_REASONS = {
    "gift": Reason("gift", paid="Gift to {other}", received="Gift from {other}"),
    "spray": Reason("spray", paid="Sprayed on {other}", received="Sprayed by {other}"),
}


def give(
    work: Work, giver: Player, recipient_id: str, amount: int, subject: Subject = "gift"
) -> int:
    """Move mint to another player. Returns what the giver may still give today."""
    switches.require(Switches.current().gifts, "Gifts")
    if recipient_id == giver.id:
        raise errors.invalid("gift_to_self", "You cannot give mint to yourself.")
    if amount < 1:
        raise errors.invalid("bad_amount", f"The least you can give is {written(1)}.")

    # Everything that the gift and its pushes need, in one round trip.
    work.want(GiftsGiven.key(giver.id), Experience.key(giver.id), Purse.of(recipient_id))
    work.want(push.Sockets.key(giver.id), push.Sockets.key(recipient_id))
    blocks.reach(work, giver.id, recipient_id)
    if ledger.purse(work, recipient_id).closed:
        raise errors.not_found("player")
    left = left_today(work, giver)
    if amount > left:
        cap = written(cap_of(work, giver))
        raise Refusal("gift_cap", f"You can give {cap} a day, and {written(left)} is left today.")

    journal_id = f"gift/{giver.id}/{ledger.purse(work, giver.id).entries}"
    move = Move(wallet(giver.id), wallet(recipient_id), amount, _REASONS[subject])
    ledger.post(work, journal_id, move)
    ledger.count_as_held(work, giver.id, amount)
    given = work.get_or_new(GiftsGiven.key(giver.id))
    given.add(work.day, amount)
    work.save(given)
    _tell(work, giver, recipient_id, amount, subject)
    return left - amount


def cap_of(work: Work, giver: Player) -> int:
    level = work.get_or_new(Experience.key(giver.id)).level
    return WalletRules.current().gift_cap(work.now - giver.joined_at, level)


def left_today(work: Work, giver: Player) -> int:
    given = work.get_or_new(GiftsGiven.key(giver.id)).on(work.day)
    return max(cap_of(work, giver) - given, 0)


def _tell(work: Work, giver: Player, recipient_id: str, amount: int, subject: Subject) -> None:
    activities.record(work, giver.id, Deed.GAVE, amount=amount, subject=subject, other=recipient_id)
    activities.record(
        work, recipient_id, Deed.RECEIVED, amount=amount, subject=subject, other=giver.id
    )
    verb = "gave you" if subject == "gift" else "sprayed you with"
    push.notify(work, recipient_id, f"{giver.name} {verb} {written(amount)}!", "good")
