"""Pays a pot as a chain of tasks, each one transaction, so that it resumes wherever it stopped.

Close the shards; total them; sweep the losing stakes into the pot's fund; pay everyone else; and
give the prize pool what is left.
"""

from typing import Literal

from chalicelib.core import activities, clock, push, table, tasks
from chalicelib.core.activities import Deed
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet, written
from chalicelib.rounds import pool
from chalicelib.sports import matches
from chalicelib.sports.models import KEPT_SECONDS, Bet, Book, PotShard, pot_fund
from chalicelib.sports.rules.fixtures import Fixture
from chalicelib.sports.rules.pot import CutRules, SportPot

LOST = Reason("sport_bet_lost", paid="Lost a bet on {about}")
STAKE_BACK = Reason("sport_stake_back", received="Stake back from {about}")
WINNINGS = Reason("sport_winnings", received="Won a bet on {about}")
CUT = Reason("sport_cut")

# A bet takes up to ten of a transaction's hundred writes, passive income included.
_BATCH_BETS = 9


class CloseBook(tasks.Task):
    match: str


class TotalBook(tasks.Task):
    match: str


class PayBets(tasks.Task):
    match: str
    stage: Literal["losers", "others"]
    # The shards that hold bets, and how far through them this stage is.
    shards: tuple[int, ...]
    done: int = 0
    after: str | None = None


class EmptyPot(tasks.Task):
    match: str


def pot_of(work: Work, fixture: Fixture) -> SportPot:
    shards = work.get_all(PotShard.keys(fixture))
    return SportPot(
        stakes={pick: sum(each.stakes[pick] for each in shards) for pick in fixture.sport.picks},
        cut_percent=CutRules.of_round(clock.round_at(fixture.opens_at)).percent,
    )


def abandon(work: Work, bet: Bet) -> None:
    """Leave a stake in the pot without its player, so that leaving changes nobody's odds."""
    fixture = Fixture.parse(bet.match)
    move = Move(bet.escrow, pot_fund(fixture), bet.stake, LOST, fixture.title)
    ledger.post(work, f"bet/{bet.match}/{bet.player}/abandon", move, closes=[bet.escrow])
    bet.abandoned = True
    work.save(bet)


@tasks.handler
def close_book(work: Work, task: CloseBook) -> None:
    """The first bet in each shard asks for this, so it may find the work done."""
    fixture = Fixture.parse(task.match)
    if work.get(Book.key(fixture)):
        return
    work.save(Book.key(fixture).new(match=fixture.id, winner=matches.report(fixture).winner))
    expiry = PotShard.expires_at.set(work.now + KEPT_SECONDS)
    for shard in PotShard.keys(fixture):
        work.update(shard, [PotShard.closed.set(True), expiry])
    tasks.later(work, TotalBook(match=task.match))


@tasks.handler
def total_book(work: Work, task: TotalBook) -> None:
    fixture = Fixture.parse(task.match)
    book = work.need(Book.key(fixture), "book")
    book.pot = pot_of(work, fixture)
    work.save(book)
    shards = work.get_all(PotShard.keys(fixture))
    backed = tuple(number for number, shard in enumerate(shards) if any(shard.stakes.values()))
    tasks.later(work, PayBets(match=task.match, stage="losers", shards=backed))


@tasks.handler
def pay_bets(work: Work, task: PayBets) -> None:
    book = work.need(Book.key(Fixture.parse(task.match)), "book")
    partition = Bet.partition(task.match, task.shards[task.done])
    batch = table.page(Bet, partition, after=task.after, limit=_BATCH_BETS)
    for bet in map(work.adopt, batch.items):
        payout = book.pot.payout(bet.pick, bet.stake, book.winner)
        if (payout == 0) == (task.stage == "losers"):
            _resolve(work, bet, payout)
            _announce(work, bet, has_won=bet.pick == book.winner)
    tasks.later(work, _next_step(task, batch.after))


@tasks.handler
def empty_pot(work: Work, task: EmptyPot) -> None:
    """What is left is the cut, and the hundredths that sharing rounded down."""
    fixture = Fixture.parse(task.match)
    book, fund = work.need(Book.key(fixture), "book"), pot_fund(fixture)
    book.to_pool = ledger.balance(work, fund)
    book.expires_at = work.now + KEPT_SECONDS
    work.save(book)
    if book.to_pool:
        move = Move(fund, pool.account(work), book.to_pool, CUT)
        ledger.post(work, f"bets/{fixture.id}/cut", move, closes=[fund])


def _next_step(task: PayBets, after: str | None) -> tasks.Task:
    if after:
        return task.but(after=after)
    if task.done + 1 < len(task.shards):
        return task.but(done=task.done + 1, after=None)
    if task.stage == "losers":
        return task.but(stage="others", done=0, after=None)
    return EmptyPot(match=task.match)


def _resolve(work: Work, bet: Bet, payout: int) -> None:
    fixture = Fixture.parse(bet.match)
    fund, purse, title = pot_fund(fixture), wallet(bet.player), fixture.title
    if bet.abandoned:
        moves = [Move(fund, purse, payout, WINNINGS, title)]
    elif payout:
        moves = [
            Move(bet.escrow, purse, bet.stake, STAKE_BACK, title),
            Move(fund, purse, payout - bet.stake, WINNINGS, title),
        ]
    else:
        moves = [Move(bet.escrow, fund, bet.stake, LOST, title)]
    ledger.post(work, f"bet/{bet.match}/{bet.player}/settle", *moves, closes=[bet.escrow])
    bet.payout = payout
    bet.expires_at = work.now + KEPT_SECONDS
    work.save(bet)


def _announce(work: Work, bet: Bet, *, has_won: bool) -> None:
    if bet.abandoned:
        return
    fixture = Fixture.parse(bet.match)
    push.send(work, bet.player, "sport")
    if has_won:
        sport = fixture.sport.id
        tags = ("profit",) if bet.payout > bet.stake else ()
        activities.record(
            work, bet.player, Deed.WON_BET, subject=sport, amount=bet.payout, tags=tags
        )
        text = f"You called it! {fixture.title} pays you {written(bet.payout)}."
        if bet.payout == bet.stake:
            text = f"You called {fixture.title}, but with nothing to share you get your stake back."
        push.notify(work, bet.player, text, "good")
    elif bet.payout:
        push.notify(work, bet.player, f"Nobody called {fixture.title}, so your bet is back.")
    else:
        push.notify(work, bet.player, f"Your bet on {fixture.title} lost.")
