"""The boards. Some hold every life, and the rest each name's best."""

from chalicelib.core import clock, table
from chalicelib.core.items import Key
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.streetlife import names, rules
from chalicelib.streetlife.models import FinishedLife, LifeRow
from chalicelib.streetlife.rules import LifeFacts

# Dated boards can be browsed for a week, and are kept a little longer.
_DATED_SECONDS = 15 * clock.DAY
_LATEST = 10**11


class LifeLine(Schema):
    id: str
    # None for a life with no name, or one whose name is hidden.
    name: str | None
    who: str | None
    score: int
    finished_at: int
    facts: LifeFacts


def enter(work: Work, life: FinishedLife) -> None:
    facts, day = life.facts, rules.day_at(life.finished_at)
    every_life = {
        "lives/score": life.score,
        "lives/days": facts.days,
        "lives/money": facts.baht,
        f"traces/{facts.city}": life.finished_at,
    }
    if life.who:
        every_life[f"of/{life.who}"] = life.finished_at
    for board, value in every_life.items():
        _write(work, LifeRow.on(board, life.life_id), life, value)
    if life.who is None:
        return

    lasting = {"best/all": life.score, f"best/city/{facts.cities[0]}": life.score}
    if facts.fate == "escaped":
        lasting["hall"] = facts.days
    dated = {
        f"best/day/{day}": life.score,
        f"best/week/{rules.week_of(day)}": life.score,
        f"longest/{day}": facts.days,
    }
    if life.daily is not None:
        dated[f"challenge/{life.daily}"] = life.score
    work.want(*(LifeRow.on(board, life.who) for board in lasting | dated))
    for board, value in (lasting | dated).items():
        key = LifeRow.on(board, life.who)
        held = work.get(key)
        if held is None or held.rank_sk < _rank(life, value):
            row = _write(work, key, life, value, replaces=held)
            row.expires_at = work.now + _DATED_SECONDS if board in dated else None


def top(work: Work, board: str, limit: int) -> list[LifeLine]:
    return lines(work, table.ranked(LifeRow, f"street/{board}", limit=limit))


def lines(work: Work, rows: list[LifeRow]) -> list[LifeLine]:
    shown = names.shown(work, (row.who for row in rows))
    return [
        LifeLine(
            id=row.life_id,
            name=shown.get(row.who),
            who=row.who if row.who in shown else None,
            score=row.score,
            finished_at=row.finished_at,
            facts=row.facts,
        )
        for row in rows
    ]


def _rank(life: FinishedLife, value: int) -> str:
    # Of two that are level, the earlier stands higher.
    return f"{value:012d}#{_LATEST - life.finished_at:012d}"


def _write(
    work: Work, key: Key[LifeRow], life: FinishedLife, value: int, replaces: LifeRow | None = None
) -> LifeRow:
    row = key.new(
        life_id=life.life_id,
        who=life.who,
        facts=life.facts,
        score=life.score,
        finished_at=life.finished_at,
        rank_pk=f"street/{key.sk}",
        rank_sk=_rank(life, value),
        stamp=replaces.stamp if replaces else None,
    )
    work.save(row)
    return row
