from chalicelib.accounts import service as accounts
from chalicelib.accounts.sessions import SignedIn
from chalicelib.arcade import prizes, scores
from chalicelib.arcade.models import ArcadeBest, ArcadeScore, ArcadeTotals
from chalicelib.arcade.prizes import ArcadePrize, OwnedPrizes
from chalicelib.arcade.rules import ArcadeRules
from chalicelib.core import table
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Id, Schema
from chalicelib.core.work import Work

_LINES = 20


class ArcadeLine(Schema):
    game: str
    finished_at: int
    score: int
    level: int
    kills: int
    seconds: int
    credits: int
    is_best: bool


class ArcadeFeedLine(ArcadeLine):
    player_id: str
    name: str


class ArcadeHall(Schema):
    feed: list[ArcadeFeedLine]
    prizes: list[ArcadePrize]
    credits_a_level: int
    credits_a_day: int
    least_seconds: int


class ArcadeProfile(Schema):
    games: int
    score: int
    kills: int
    credits: int
    credits_left_today: int
    bests: dict[str, ArcadeBest]


class ArcadeHistory(Schema):
    runs: list[ArcadeLine]
    before: str | None


class ArcadeHistoryQuery(Schema):
    before: Cursor | None = None


class PrizeOrder(Schema):
    prize: Id


@route("GET", "/api/public/arcade", cache_seconds=15)
def read_hall(work: Work) -> ArcadeHall:
    """Everyone's latest runs, the prizes, and what a run earns."""
    lines, rules = scores.latest(_LINES), ArcadeRules.current()
    names = accounts.names_of(work, (line.player_id for line in lines))
    return ArcadeHall(
        feed=[
            ArcadeFeedLine(player_id=line.player_id, name=names[line.player_id], **dict(_of(line)))
            for line in lines
        ],
        prizes=prizes.on_offer(),
        credits_a_level=rules.credits_a_level,
        credits_a_day=rules.credits_a_day,
        least_seconds=rules.least_seconds,
    )


@route("GET", "/api/arcade/profile")
def read_profile(work: Work, player: SignedIn) -> ArcadeProfile:
    """Your totals over all runs, and your best in each game."""
    totals = work.get_or_new(ArcadeTotals.key(player.id))
    return ArcadeProfile(
        games=totals.games,
        score=totals.score,
        kills=totals.kills,
        credits=totals.credits,
        credits_left_today=scores.credits_left(work, totals),
        bests=totals.bests,
    )


@route("GET", "/api/arcade/history")
def read_scores(player: SignedIn, query: ArcadeHistoryQuery) -> ArcadeHistory:
    """Your runs, newest first."""
    partition, prefix = f"player#{player.id}", ArcadeScore.PREFIX
    page = table.page(
        ArcadeScore, partition, prefix, after=query.before, limit=_LINES, backwards=True
    )
    return ArcadeHistory(runs=[_of(line) for line in page.items], before=page.after)


@route("GET", "/api/arcade/prizes")
def read_prizes(work: Work, player: SignedIn) -> OwnedPrizes:
    """The prizes that you own."""
    return prizes.owned(work, player.id)


@route("POST", "/api/arcade/prizes")
def buy_prize(work: Work, player: SignedIn, body: PrizeOrder) -> OwnedPrizes:
    """Spend credits on a prize."""
    prizes.buy(work, player.id, body.prize)
    return prizes.owned(work, player.id)


def _of(line: ArcadeScore) -> ArcadeLine:
    return ArcadeLine.model_validate(line, from_attributes=True)
