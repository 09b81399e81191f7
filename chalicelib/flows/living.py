"""The part of `/api/me` about life between duels. It rides along, so it costs no extra call."""

from chalicelib.core.items import Item, Key
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.jobs.models import Employment
from chalicelib.jobs.rules import Shift
from chalicelib.places.models import Place, Whereabouts
from chalicelib.progress.models import Experience, Streak
from chalicelib.progress.rules import LevelPrice, LevelRules, price_to_leave
from chalicelib.wallet import balloons
from chalicelib.wallet.balloons import Balloon
from chalicelib.wallet.models import BalloonsPopped


class Living(Schema):
    streak_days: int
    streak_is_kept: bool
    next_level: LevelPrice | None
    balloon: Balloon | None
    # Those that follow it before the player is next read.
    later_balloons: list[Balloon]
    place: Place | None
    shift: Shift | None


def keys(player_id: str) -> list[Key[Item]]:
    return [model.key(player_id) for model in (Streak, BalloonsPopped, Whereabouts, Employment)]


def view(work: Work, player_id: str) -> Living:
    run = work.get_or_new(Streak.key(player_id)).run
    level = work.get_or_new(Experience.key(player_id)).level
    coming = list(balloons.coming(work, player_id))
    return Living(
        streak_days=run.days_on(work.day),
        streak_is_kept=run.last_day == work.day,
        next_level=price_to_leave(level, LevelRules.current()),
        balloon=coming[0] if coming else None,
        later_balloons=coming[1:],
        place=work.get_or_new(Whereabouts.key(player_id)).place_in(work.round),
        shift=work.get_or_new(Employment.key(player_id)).shift,
    )
