"""What a player can do: buy a ticket, bet, and shut themselves out of betting."""

from chalicelib.core import activities, clock, errors, switches, tasks
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet, written
from chalicelib.rounds import pool
from chalicelib.sports import matches
from chalicelib.sports.models import Bet, Fan, PotShard, shard_of
from chalicelib.sports.payout import CloseBook
from chalicelib.sports.rules.fixtures import SPORTS, Fixture, Pick
from chalicelib.sports.rules.pot import SportRules

TICKET = Reason("sport_ticket", paid="Ticket to {about}")
BET = Reason("sport_bet", paid="Bet on {about}")

_REMEMBERED_BETS = 24
# Only a sport's latest match and its next are on sale, so this many cover every usable ticket.
_REMEMBERED_TICKETS = 3 * len(SPORTS)


def buy_ticket(work: Work, player_id: str, fixture: Fixture) -> None:
    fan = work.get_or_new(Fan.key(player_id))
    if fixture.id in fan.tickets:
        return
    _require_announced(work, fixture)
    if work.now >= fixture.starts_at and matches.report(fixture).is_over(work.now):
        raise Refusal("match_over", "That match is over.")
    price = SportRules.current().ticket(fixture.sport)
    move = Move(wallet(player_id), pool.account(work), price, TICKET, fixture.title)
    ledger.post(work, f"ticket/{fixture.id}/{player_id}", move)
    fan.tickets = (*fan.tickets, fixture.id)[-_REMEMBERED_TICKETS:]
    work.save(fan)
    activities.record(work, player_id, Deed.BOUGHT_TICKET, subject=fixture.sport.id, amount=price)


def place_bet(work: Work, player_id: str, fixture: Fixture, pick: Pick, amount: int) -> None:
    switches.require(Switches.current().bets, "Bets")
    _require_announced(work, fixture)
    if work.now >= fixture.starts_at:
        raise _too_late()
    if pick not in fixture.sport.picks:
        raise errors.invalid("no_draws", f"{fixture.sport.name} has no draws.")
    shard = PotShard.key(fixture, shard_of(player_id))
    work.want(Bet.key(fixture.id, player_id), shard)
    fan = work.get_or_new(Fan.key(player_id))
    bet = work.get_or_new(Bet.key(fixture.id, player_id), match=fixture.id, pick=pick)
    if bet.pick != pick:
        raise Refusal("other_pick", "You have already backed another result in this match.")
    _spend_allowance(work, fan, bet, amount)

    if not bet.stake:
        fan.bets = (*fan.bets, fixture.id)[-_REMEMBERED_BETS:]
    bet.stake += amount
    move = Move(wallet(player_id), bet.escrow, amount, BET, fixture.title)
    ledger.post(work, f"bet/{fixture.id}/{player_id}/{bet.stake}", move)
    work.save(fan)
    work.save(bet)
    if work.get(shard) is None:
        tasks.later(work, CloseBook(match=fixture.id), at=fixture.pays_at)
    added = getattr(PotShard, pick).add(amount)
    work.update(shard, [added], PotShard.closed.does_not_exist(), otherwise=_too_late())
    activities.record(work, player_id, Deed.BET, subject=fixture.sport.id, amount=amount)


def exclude(work: Work, player_id: str, days: int) -> None:
    """An exclusion only ever grows. Bets already placed stand."""
    fan = work.get_or_new(Fan.key(player_id))
    fan.excluded_until = max(fan.excluded_until, work.now + days * clock.DAY)
    work.save(fan)


def _spend_allowance(work: Work, fan: Fan, bet: Bet, amount: int) -> None:
    rules = SportRules.current()
    if work.now < fan.excluded_until:
        raise Refusal("self_excluded", "You are taking a break from betting.", 403)
    if amount < rules.least_bet:
        raise errors.invalid("bet_too_small", f"The smallest bet is {written(rules.least_bet)}.")
    if bet.stake + amount > rules.most_a_match:
        raise Refusal("match_limit", f"You can bet {written(rules.most_a_match)} on one match.")
    # A request begun just before midnight must not wind the count back to yesterday.
    day = max(work.day, fan.day)
    if fan.bet_on(day) + amount > rules.most_a_day:
        left = max(rules.most_a_day - fan.bet_on(day), 0)
        raise Refusal("day_limit", f"You can bet only {written(left)} more today.")
    fan.day, fan.bet_that_day = day, fan.bet_on(day) + amount


def _require_announced(work: Work, fixture: Fixture) -> None:
    if work.now < fixture.opens_at:
        raise errors.not_found("match")


def _too_late() -> Refusal:
    return Refusal("bets_closed", "Bets closed when the match started.")
