"""Deleting an account: a chain of tasks whose every step is safe to repeat.

1. Each feature resolves the player's escrows.
2. The wallet closes, and the mint and credits burn.
3. Each feature erases what only it can find.
4. The player's own partition is emptied, the profile last.

The whole chain runs again a day later, for whatever work in flight wrote behind it.
"""

from chalicelib.accounts import service as accounts
from chalicelib.accounts.models import Player
from chalicelib.core import clock, table, tasks
from chalicelib.core.items import Item
from chalicelib.core.work import Work, transact
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREDITS_BURNED, Move, Reason, credits_of
from chalicelib.ledger.models import Balance
from chalicelib.moderation import privacy
from chalicelib.moderation.privacy import Step

ACCOUNT_CLOSED = Reason("account_closed", paid="Account deleted")

_TRANSACTIONS_A_TASK = 30
_DELETES_A_TRANSACTION = 50


class EraseAccount(tasks.Task):
    player: str
    # Steps go by name, so that a release which adds one does not confuse a chain under way.
    done: tuple[str, ...] = ()


def begin(work: Work, player: Player) -> None:
    accounts.retire(work, player)
    tasks.later(work, EraseAccount(player=player.id))
    tasks.later(work, EraseAccount(player=player.id), work.now + clock.DAY)


@tasks.handler
def erase_account(work: Work, task: EraseAccount) -> None:
    left = [(name, step) for name, step in _steps().items() if name not in task.done]
    done = list(task.done)
    for _ in range(_TRANSACTIONS_A_TASK):
        if not left:
            return
        name, step = left[0]
        if not _has_more(step, task.player):
            done.append(name)
            del left[0]
    tasks.later(work, task.but(done=tuple(done)))


def _has_more(step: Step, player_id: str) -> bool:
    return bool(transact(lambda work: step(work, player_id)))


def _steps() -> dict[str, Step]:
    resolvers = {f"{step.__module__}.{step.__name__}": step for step in privacy.ESCROW_RESOLVERS}
    erasers = {
        f"{model.__module__}.{model.__name__}": declared.erase
        for model, declared in privacy.DECLARED.items()
        if declared.erase
    }
    return {**resolvers, "books": _close_books, **erasers, "partition": _empty_partition}


def _close_books(work: Work, player_id: str) -> None:
    if not ledger.purse(work, player_id).closed:
        ledger.close_wallet(work, player_id, ACCOUNT_CLOSED)
    credits = credits_of(player_id)
    if held := work.get(Balance.key(credits)):
        burn = Move(credits, CREDITS_BURNED, held.amount, ACCOUNT_CLOSED)
        ledger.post(work, f"close/{player_id}/credits/{held.entries}", burn)


def _empty_partition(work: Work, player_id: str) -> bool:
    profile = Player.key(player_id)
    page = table.page(Item, profile.pk, limit=_DELETES_A_TRANSACTION)
    has_more = page.after is not None
    for item in page.items:
        if not (has_more and item.address == profile):
            work.delete(item)
    return has_more
