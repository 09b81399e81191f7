"""Settling a round: a chain of tasks, each safe to repeat and to run beside a copy of itself.

1. Close every ghost, a district to a task.
2. Close every shard of the pool.
3. Fix the winners, and pay them, a district to a task. Burn the rest.

`take_next_step` works out from the base table which of these is due.
"""

from chalicelib.core import activities, push, table, tasks
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.items import SHARDS
from chalicelib.core.work import Work, transact
from chalicelib.duels import closing
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import BURNED, Account, Move, Reason, fund, wallet
from chalicelib.ledger.models import Purse
from chalicelib.rounds import pool, timers
from chalicelib.rounds.models import Ghost, OpenRound, Payout, Roster, Settlement, Winner
from chalicelib.rounds.rules import Role, RoundRules, prize_share
from chalicelib.rounds.timers import Moment, SettleRound
from chalicelib.town.places import namesake

PRIZE = Reason("prize", received="Your share of the {about} pool")
POOL_SPLIT = Reason("pool_split")
POOL_BURN = Reason("pool_burn")

_GHOSTS_A_TASK = 100
# A winner takes up to six of a transaction's hundred items.
_WINNERS_A_TRANSACTION = 12
_WINNER_PAGES_A_TASK = 20
_NAMED_WINNERS = 20


class ClearDistrict(tasks.Task):
    round: int
    district: int
    after: str | None = None


class PayDistrict(tasks.Task):
    round: int
    district: int
    after: str | None = None


def void(work: Work, round_number: int) -> None:
    """Stop a round that is not settled: what is in escrow goes back, and the pool burns."""
    settlement = work.get(Settlement.key(round_number))
    if settlement and settlement.payout:
        raise Refusal("already_settled", "That round's pool has already been shared out.")
    settlement = settlement or _begin(work, round_number)
    settlement.void = True
    work.save(settlement)


@tasks.handler
def take_next_step(work: Work, task: SettleRound) -> None:
    settlement = work.get(Settlement.key(task.round))
    if settlement is None:
        _begin(work, task.round)
    elif settlement.settled_at or settlement.busy_districts:
        return
    elif not settlement.pool_closed:
        _close_pool(work, task.round, settlement)
    elif settlement.payout is None:
        _fix_winners(work, task.round, settlement)
    else:
        _finish(work, task.round, settlement)


@tasks.handler
def clear_district(work: Work, task: ClearDistrict) -> None:
    roster = Roster.key(task.round, task.district)
    page = table.page(Ghost, roster.pk, Ghost.PREFIX, after=task.after, limit=_GHOSTS_A_TASK)
    for ghost in page.items:
        if not ghost.closed:
            _close(ghost)
    if page.after:
        tasks.later(work, task.but(after=page.after))
    else:
        _tick_off(work, task.round, task.district)


@tasks.handler
def pay_district(work: Work, task: PayDistrict) -> None:
    after = task.after
    for _ in range(_WINNER_PAGES_A_TASK):
        after = _pay_page(task.round, task.district, after)
        if after is None:
            _tick_off(work, task.round, task.district)
            return
    tasks.later(work, task.but(after=after))


def _tick_off(work: Work, round_number: int, district: int) -> None:
    settlement = work.need(Settlement.key(round_number), "round")
    settlement.busy_districts -= {district}
    work.save(settlement)
    if not settlement.busy_districts:
        tasks.later(work, SettleRound(round=round_number))


def _begin(work: Work, round_number: int) -> Settlement:
    settlement = Settlement.key(round_number).new()
    work.save(settlement)
    work.want(*Roster.keys(round_number))
    for district in range(SHARDS):
        roster = work.get_or_new(Roster.key(round_number, district))
        roster.closed = True
        work.save(roster)
        if roster.ghosts:
            tasks.later(work, ClearDistrict(round=round_number, district=district))
            settlement.busy_districts |= {district}
    if not settlement.busy_districts:
        tasks.later(work, SettleRound(round=round_number))
    return settlement


def _close(ghost: Ghost) -> None:
    def decide(work: Work) -> None:
        work.want(Purse.of(ghost.player_id), push.Sockets.key(ghost.player_id))
        closing.close_ghost(work, ghost.round, ghost.player_id)

    transact(decide)


def _close_pool(work: Work, round_number: int, settlement: Settlement) -> None:
    for shard in pool.shards(round_number):
        ledger.seal(work, shard)
    settlement.pool_closed = True
    work.save(settlement)
    tasks.later(work, SettleRound(round=round_number))


def _fix_winners(work: Work, round_number: int, settlement: Settlement) -> None:
    counts, first_winners = ([], {}) if settlement.void else _count_winners(round_number)
    holdings = pool.holdings(work, round_number)
    total = sum(holdings.values())
    share = prize_share(total, sum(counts), RoundRules.of_round(round_number))
    settlement.payout = payout = Payout(
        pool=total, winner_count=sum(counts), share=share, first_winners=first_winners
    )
    work.save(settlement)

    # Each district is paid from a fund of its own, so that their transactions never meet.
    gathered = fund(f"pool/{round_number}")
    moves = [Move(shard, gathered, amount, POOL_SPLIT) for shard, amount in holdings.items()]
    moves.append(Move(gathered, BURNED, payout.burned, POOL_BURN))
    for district, count in enumerate(counts):
        moves.append(Move(gathered, _prizes(round_number, district), share * count, POOL_SPLIT))
    ledger.post(work, f"pool/{round_number}/split", *moves, closes=[*holdings, gathered])
    settlement.busy_districts = frozenset(number for number, count in enumerate(counts) if count)
    for district in sorted(settlement.busy_districts):
        tasks.later(work, PayDistrict(round=round_number, district=district))
    if not settlement.busy_districts:
        _finish(work, round_number, settlement)


def _count_winners(round_number: int) -> tuple[list[int], dict[str, Role]]:
    counts = [0] * SHARDS
    first: dict[str, Role] = {}
    for district, roster in enumerate(Roster.keys(round_number)):
        for winner in table.every(Winner, roster.pk, Winner.PREFIX):
            counts[district] += 1
            if len(first) < _NAMED_WINNERS:
                first[winner.player_id] = winner.role
    return counts, first


def _pay_page(round_number: int, district: int, after: str | None) -> str | None:
    def decide(work: Work) -> str | None:
        payout = work.need(Settlement.key(round_number), "round").payout
        partition = Roster.key(round_number, district).pk
        page = table.page(
            Winner, partition, Winner.PREFIX, after=after, limit=_WINNERS_A_TRANSACTION
        )
        unpaid = [winner for winner in page.items if winner.prize is None]
        if not unpaid:
            return page.after
        source, town = _prizes(round_number, district), namesake(round_number).name
        moves = [Move(source, wallet(each.player_id), payout.share, PRIZE, town) for each in unpaid]
        ledger.post(work, f"pool/{round_number}/pay/{unpaid[0].player_id}", *moves)
        for winner in unpaid:
            _note_prize(work, round_number, winner, payout.share)
        return page.after

    return transact(decide)


def _note_prize(work: Work, round_number: int, winner: Winner, share: int) -> None:
    winner.prize = share
    work.save(winner)
    activities.record(
        work,
        winner.player_id,
        Deed.WON_PRIZE,
        amount=share,
        subject=winner.role,
        round=round_number,
    )
    push.send(work, winner.player_id, "me")


def _prizes(round_number: int, district: int) -> Account:
    return fund(f"prizes/{round_number}/{district}")


def _finish(work: Work, round_number: int, settlement: Settlement) -> None:
    settlement.settled_at = work.now
    work.save(settlement)
    if opened := work.get(OpenRound.key(round_number)):
        work.delete(opened)
    timers.announce(work, round_number, Moment.SETTLED)
