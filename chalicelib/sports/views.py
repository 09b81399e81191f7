"""What may be seen of a match at a given moment: never anything that has yet to happen."""

from typing import Literal

from chalicelib.core import clock
from chalicelib.core.schema import Schema
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.sports import matches, payout
from chalicelib.sports.models import Bet, Fan, PotShard
from chalicelib.sports.rules.booth import SportPlay, SportTally
from chalicelib.sports.rules.content import Contender
from chalicelib.sports.rules.fixtures import SPORTS, Fixture, Pick, SportId
from chalicelib.sports.rules.pot import SportPot, SportRules


class SportMatch(Schema):
    id: str
    sport: SportId
    home: Contender
    away: Contender
    starts_at: int
    pays_at: int
    ticket: int
    pot: SportPot
    state: Literal["coming", "live", "over"] = "coming"
    clock: str = ""
    score: SportTally | None = None
    winner: Pick | None = None


class SportListing(Schema):
    id: SportId
    name: str
    latest: SportMatch
    next: SportMatch


class SportBoard(Schema):
    now: int
    bets_on: bool
    rules: SportRules
    sports: list[SportListing]


class SportBroadcast(Schema):
    now: int
    plays: tuple[SportPlay, ...]
    over: bool


class SportSlip(Schema):
    match: str
    title: str
    pick: Pick
    backed: str
    stake: int
    payout: int | None


class SportFan(Schema):
    # The broadcast key of each match that the player has a ticket to.
    tickets: dict[str, str]
    bets: list[SportSlip]
    left_today: int
    resets_at: int
    excluded_until: int | None


def board(work: Work) -> SportBoard:
    latest = [Fixture.latest(sport, work.now) for sport in SPORTS]
    for fixture in latest:
        work.want(*PotShard.keys(fixture), *PotShard.keys(fixture.following))
    listings = [
        SportListing(
            id=fixture.sport.id,
            name=fixture.sport.name,
            latest=_started(work, fixture),
            next=_billed(work, fixture.following),
        )
        for fixture in latest
    ]
    bets_on = Switches.current().bets
    return SportBoard(now=work.now, bets_on=bets_on, rules=SportRules.current(), sports=listings)


def broadcast(fixture: Fixture, now: int) -> SportBroadcast:
    report = matches.report(fixture)
    return SportBroadcast(now=now, plays=report.until(now), over=report.is_over(now))


def bets_of(work: Work, player_id: str) -> list[Bet]:
    """The player's latest bets, newest first."""
    stored = work.get(Fan.key(player_id))
    recent = reversed(stored.bets if stored else ())
    return work.get_all(Bet.key(match, player_id) for match in recent)


def fan(work: Work, player_id: str) -> SportFan:
    stored = work.get_or_new(Fan.key(player_id))
    return SportFan(
        tickets={match: matches.broadcast_key(Fixture.parse(match)) for match in stored.tickets},
        bets=[_slip(bet) for bet in bets_of(work, player_id)],
        left_today=max(SportRules.current().most_a_day - stored.bet_on(work.day), 0),
        resets_at=(work.day + 1) * clock.DAY,
        excluded_until=stored.excluded_until if work.now < stored.excluded_until else None,
    )


def named(fixture: Fixture, pick: Pick) -> str:
    return "A draw" if pick == "draw" else fixture.sides[pick].name


def _billed(work: Work, fixture: Fixture) -> SportMatch:
    return SportMatch(
        id=fixture.id,
        sport=fixture.sport.id,
        home=fixture.sides["home"],
        away=fixture.sides["away"],
        starts_at=fixture.starts_at,
        pays_at=fixture.pays_at,
        ticket=SportRules.current().ticket(fixture.sport),
        pot=payout.pot_of(work, fixture),
    )


def _started(work: Work, fixture: Fixture) -> SportMatch:
    report = matches.report(fixture)
    play = report.until(work.now)[-1]
    match = _billed(work, fixture).but(state="live", clock=play.clock, score=play.score)
    return match.but(state="over", winner=report.winner) if report.is_over(work.now) else match


def _slip(bet: Bet) -> SportSlip:
    fixture = Fixture.parse(bet.match)
    return SportSlip(
        match=bet.match,
        title=fixture.title,
        pick=bet.pick,
        backed=named(fixture, bet.pick),
        stake=bet.stake,
        payout=bet.payout,
    )
