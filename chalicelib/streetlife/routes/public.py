"""What anyone can read. Every choice is in the path, so that CloudFront can share each reply."""

from html import escape
from typing import Annotated, Literal

from pydantic import Field

from chalicelib.core import bundles, clock, errors, parameters, table
from chalicelib.core.calls import Document
from chalicelib.core.routing import route
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.streetlife import boards, content, lives, names, rules, tallies, traces
from chalicelib.streetlife.boards import LifeLine
from chalicelib.streetlife.lives import LifeStory
from chalicelib.streetlife.models import StreetName
from chalicelib.streetlife.traces import Traces

_BEST_ROWS = 50
_ALL_ROWS = 100
PLAYER_ROWS = 100
_DAYS = {"en": "{days} days on the street", "th": "{days} วันบนท้องถนน"}


class LifeBoard(Schema):
    rows: list[LifeLine]


class StreetPlayer(Schema):
    who: str
    name: str
    started: int
    finished: int
    best_score: int
    best_days: int


class StreetPlayers(Schema):
    players: list[StreetPlayer]
    # Where the next page starts, if there is one.
    before: str | None


class StreetStats(Schema):
    started: int
    finished: int
    escaped: int
    names: int
    devices: int
    players_today: int
    endings: dict[str, int]
    cities: dict[str, int]


@route("GET", "/api/public/street/boards/{board}", cache_seconds=15)
def read_board(
    work: Work, board: Literal["today", "challenge", "week", "all", "hall"]
) -> LifeBoard:
    """Each name's best score, or in the Hall its longest life that got off the street."""
    today = rules.day_at(work.now)
    stored_as = {
        "today": f"best/day/{today}",
        "challenge": f"challenge/{today}",
        "week": f"best/week/{rules.week_of(today)}",
        "all": "best/all",
        "hall": "hall",
    }
    return LifeBoard(rows=boards.top(work, stored_as[board], _BEST_ROWS))


@route("GET", "/api/public/street/cities/{city}/board", cache_seconds=15)
def read_city_board(work: Work, city: Id) -> LifeBoard:
    """Each name's best score among lives that began in a city."""
    content.require_city(city)
    return LifeBoard(rows=boards.top(work, f"best/city/{city}", _BEST_ROWS))


@route("GET", "/api/public/street/cities/{city}/traces", cache_seconds=15)
def read_traces(work: Work, city: Id) -> Traces:
    """The latest graves, escapes and notes in a city."""
    return traces.in_city(work, city)


@route("GET", "/api/public/street/longest/{days_ago}", cache_seconds=15)
def read_longest(work: Work, days_ago: Annotated[int, Field(ge=0, le=6)]) -> LifeBoard:
    """Each name's longest life among those finished on one of the last seven days."""
    day = rules.day_at(work.now) - days_ago
    return LifeBoard(rows=boards.top(work, f"longest/{day}", _BEST_ROWS))


@route("GET", "/api/public/street/all-lives/{by}", cache_seconds=15)
def read_all_lives(work: Work, by: Literal["score", "days", "money"]) -> LifeBoard:
    """The top of every life ever finished, named or not. Money is compared in baht."""
    return LifeBoard(rows=boards.top(work, f"lives/{by}", _ALL_ROWS))


@route("GET", "/api/public/street/players", cache_seconds=15)
def read_players() -> StreetPlayers:
    """The names that have played, best first."""
    return listed(names.PLAYERS)


@route("GET", "/api/public/street/more-players/{before}", cache_seconds=15)
def read_more_players(before: Id) -> StreetPlayers:
    """The next page of names."""
    return listed(names.PLAYERS, before)


@route("GET", "/api/public/street/players/{who}", cache_seconds=15)
def read_lives_of(work: Work, who: Id) -> LifeBoard:
    """One name's lives, newest first."""
    return LifeBoard(rows=boards.top(work, f"of/{who}", _ALL_ROWS))


@route("GET", "/api/public/street/lives/{id}", cache_seconds=15)
def read_story(work: Work, id: Id) -> LifeStory:
    """How one life went."""
    return lives.story(work, id)


@route("GET", "/api/public/street/stats", cache_seconds=30)
def read_stats(work: Work) -> StreetStats:
    """Totals since launch."""
    ever, today = tallies.read(work, tallies.ALL_TIME, rules.day_at(work.now))
    return StreetStats(
        started=ever["started"],
        finished=ever["finished"],
        escaped=ever["escaped"],
        names=ever["names"],
        devices=ever["devices"],
        players_today=today["players"],
        endings=tallies.under(ever, "ending/"),
        cities=tallies.under(ever, "city/"),
    )


@route("GET", "/api/public/street/lives/{id}/share/{language}", cache_seconds=300)
def read_share_page(work: Work, id: Id, language: Literal["th", "en"]) -> Document:
    """The link to share: a preview for chat apps, which sends a person on to the story."""
    line = lives.story(work, id).line
    site, ending = parameters.need("site_url"), line.facts.ending
    title = content.ending_titles().get(ending, {}).get(language, ending)
    days = _DAYS[language].format(days=line.facts.days)
    story_url = escape(f"{site}/spare-change/story/{id}")
    preview = {
        "og:title": f"{title} · Spare Change",
        "og:description": f"{line.name}: {days}" if line.name else days,
        "og:image": f"{site}/street-previews/{ending}-{language}.jpg",
        "twitter:card": "summary_large_image",
    }
    tags = "".join(
        f'<meta property="{name}" content="{escape(text)}">' for name, text in preview.items()
    )
    page = (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8">'
        f"<title>{escape(title)}</title>"
        f'{tags}<meta http-equiv="refresh" content="0;url={story_url}">'
        f'<a href="{story_url}">{escape(title)}</a></html>'
    )
    return Document(page, "text/html; charset=utf-8")


@route("GET", "/api/public/street/rules/{version}", cache_seconds=clock.DAY)
def read_rules(
    version: Annotated[str, Field(max_length=16, pattern=r"^[0-9a-f]{16}$")],
) -> Document:
    """The engine and content of one release, as a script. A life stays on those it began with."""
    if version == bundles.version_of(content.BUNDLE):
        # Whoever asks may go on to begin a life offline, of which we would never hear.
        bundles.keep(content.BUNDLE)
    try:
        return Document(bundles.source(content.BUNDLE, version), "text/javascript; charset=utf-8")
    except bundles.BundleError:
        raise errors.not_found("version of the rules") from None


def listed(index: str, before: str | None = None) -> StreetPlayers:
    records = table.ranked(StreetName, index, limit=PLAYER_ROWS + 1, below=before)
    page = records[:PLAYER_ROWS]
    return StreetPlayers(
        players=[StreetPlayer.model_validate(record, from_attributes=True) for record in page],
        before=page[-1].rank_sk if len(records) > PLAYER_ROWS else None,
    )
