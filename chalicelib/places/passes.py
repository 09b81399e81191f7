"""Passes for a free entry, ride or duel. The next fee or fare spends one."""

from typing import Literal

from chalicelib.core import activities
from chalicelib.core.activities import Deed
from chalicelib.core.work import Work
from chalicelib.places.models import Passes

Use = Literal["entry", "ride", "duel"]


def grant(work: Work, player_id: str, use: Use, count: int = 1) -> None:
    passes = work.get_or_new(Passes.key(player_id))
    passes.left[use] = passes.left.get(use, 0) + count
    work.save(passes)


def held(work: Work, player_id: str, use: Use) -> int:
    return work.get_or_new(Passes.key(player_id)).left.get(use, 0)


def spend(work: Work, player_id: str, use: Use) -> bool:
    if not held(work, player_id, use):
        return False
    grant(work, player_id, use, count=-1)
    activities.record(work, player_id, Deed.USED_MOVE, subject=use)
    return True
