"""What an operator can do to a player."""

from chalicelib.accounts import sessions
from chalicelib.accounts.models import Player
from chalicelib.core import chance, clock, errors, push
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.duels import closing
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import BURNED, CREATED, Move, Reason, wallet, written
from chalicelib.ops.rules import OpsRules
from chalicelib.places import service as places

CORRECTION = Reason("correction", paid="Correction: {about}", received="Correction: {about}")


def mute(work: Work, player: Player, hours: int, reason: str) -> None:
    """Zero hours lifts a mute."""
    player.muted_until = work.now + hours * clock.HOUR
    work.save(player)
    if hours:
        push.notify(work, player.id, f"An operator has muted you: {reason}", "bad")


def ban(work: Work, player: Player, reason: str) -> None:
    player.banned_for = reason
    sessions.end_all(work, player)
    # A ghost who can no longer answer would be free wins for whoever found it first.
    closing.leave_round(work, work.round, player.id)
    places.leave(work, player.id)


def unban(work: Work, player: Player) -> None:
    player.banned_for = None
    work.save(player)


def correct(work: Work, player: Player, amount: int, reason: str) -> None:
    """Create mint in a wallet, or burn it from there if the amount is negative."""
    largest = OpsRules.current().largest_correction
    if not 0 < abs(amount) <= largest:
        raise errors.invalid("bad_amount", f"A correction moves ₥0.01 to {written(largest)}.")
    held = ledger.purse(work, player.id).amount
    if held + amount < 0:
        raise Refusal("not_enough_mint", f"That wallet holds only {written(held)}.")
    source, target = (CREATED, wallet(player.id)) if amount > 0 else (wallet(player.id), BURNED)
    move = Move(source, target, abs(amount), CORRECTION, about=reason)
    ledger.post(work, f"correction/{chance.new_id()}", move)
    push.notify(work, player.id, f"An operator corrected your mint by {written(amount)}: {reason}")
