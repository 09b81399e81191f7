"""A style is worked out when it is read, so the end of the hour has nothing to do for it."""

from collections import Counter

from chalicelib.core import chance
from chalicelib.core.activities import Activity
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.styles import rules
from chalicelib.styles.models import StyleDiary
from chalicelib.town.places import namesake

KEPT_PAGES = 4


class StyleNumber(Schema):
    label: str
    count: int
    points: int


class StyleScore(Schema):
    id: str
    name: str
    points: int


class GameStyle(Schema):
    round: int
    town: str
    id: str
    name: str
    tease: str
    numbers: list[StyleNumber]
    runners_up: list[StyleScore]


class StyleShare(Schema):
    id: str
    name: str
    games: int


class MyStyles(Schema):
    # Finished games, newest first.
    games: list[GameStyle]
    so_far: GameStyle | None
    mix: list[StyleShare]


def diary_of(work: Work, player_id: str) -> StyleDiary:
    return work.get_or_new(StyleDiary.key(player_id))


def hear(work: Work, activity: Activity) -> None:
    signs = list(rules.signs_in(activity))
    diary = diary_of(work, activity.player)
    is_filed_away = len(diary.pages) == KEPT_PAGES and activity.round < min(diary.pages)
    if not signs or is_filed_away:
        return
    page = diary.pages.setdefault(activity.round, {})
    for sign in signs:
        page[sign] = page.get(sign, 0) + 1
    if len(diary.pages) > KEPT_PAGES:
        style = rules.ranked(diary.pages.pop(min(diary.pages)))[0]
        diary.older[style.id] = diary.older.get(style.id, 0) + 1
    work.save(diary)


def read(work: Work, player_id: str) -> MyStyles:
    diary = diary_of(work, player_id)
    styled = {number: _style_of(player_id, number, page) for number, page in diary.pages.items()}
    games = [styled[number] for number in reversed(diary.finished_rounds(work.round))]
    counts = Counter(diary.older) + Counter(game.id for game in games)
    mix = [
        StyleShare(id=style.id, name=style.name, games=counts[style.id])
        for style in rules.all_styles().values()
    ]
    mix.sort(key=lambda share: -share.games)
    return MyStyles(games=games, so_far=styled.get(work.round), mix=mix)


def _style_of(player_id: str, round_number: int, page: rules.Page) -> GameStyle:
    style, *others = rules.ranked(page)
    return GameStyle(
        round=round_number,
        town=namesake(round_number).name,
        id=style.id,
        name=style.name,
        tease=style.teases[chance.scatter("tease", player_id, round_number) % len(style.teases)],
        numbers=[
            StyleNumber(label=sign.label, count=count, points=count * sign.points)
            for sign, count in style.counts(page)
            if count
        ],
        runners_up=[
            StyleScore(id=other.id, name=other.name, points=other.points(page))
            for other in others[:2]
            if other.points(page)
        ],
    )
