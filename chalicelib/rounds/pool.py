"""The prize pool, in shards so that no item is paid into by every player."""

from chalicelib.core import chance
from chalicelib.core.items import SHARDS
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Account, fund
from chalicelib.ledger.models import Balance
from chalicelib.rounds import timers


def shards(round_number: int) -> list[Account]:
    return [fund(f"pool/{round_number}/{shard}") for shard in range(SHARDS)]


def account(work: Work, round_number: int | None = None) -> Account:
    """Where to pay into a round's pool. Once that is closed, the next open one takes the mint."""
    round_number = work.round if round_number is None else round_number
    shard = chance.dice().randrange(SHARDS)
    # The first attempt pays unseen. A closed shard fails its commit, and the retry looks first.
    while work.attempt and _is_closed(work, shards(round_number)[shard]):
        round_number = max(round_number + 1, work.round)
    timers.ensure_open(round_number)
    return shards(round_number)[shard]


def holdings(work: Work, round_number: int) -> dict[Account, int]:
    work.want(*map(Balance.key, shards(round_number)))
    return {shard: ledger.balance(work, shard) for shard in shards(round_number)}


def total(work: Work, round_number: int) -> int:
    return sum(holdings(work, round_number).values())


def _is_closed(work: Work, shard: Account) -> bool:
    balance = work.get(Balance.key(shard))
    return bool(balance and balance.closed)
