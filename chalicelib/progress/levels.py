"""Earning XP, and spending it with mint on the next level."""

from chalicelib.core import activities, push
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import BURNED, Move, Reason, wallet
from chalicelib.progress.models import Experience
from chalicelib.progress.rules import TOP_LEVEL, LevelRules, price_to_leave

LEVEL_UP = Reason("level_up", paid="Reached level {about}")

_REMEMBERED_ROUNDS = 8


def earn_xp(work: Work, player_id: str, xp: int) -> None:
    experience = work.get_or_new(Experience.key(player_id))
    experience.xp += xp
    work.save(experience)
    push.send(work, player_id, "me")


def earn_for_playing(work: Work, player_id: str, round_number: int) -> None:
    """However much is played in a round, it earns once."""
    experience = work.get_or_new(Experience.key(player_id))
    if round_number not in experience.played_rounds:
        experience.played_rounds = (*experience.played_rounds, round_number)[-_REMEMBERED_ROUNDS:]
        earn_xp(work, player_id, LevelRules.current().game_xp)


def level_up(work: Work, player_id: str) -> None:
    experience = work.get_or_new(Experience.key(player_id))
    price = price_to_leave(experience.level, LevelRules.current())
    if price is None:
        raise Refusal("top_level", f"Level {TOP_LEVEL} is the top, and you are there.")
    level = experience.level + 1
    if experience.xp < price.xp:
        message = f"Level {level} takes {price.xp} XP, and you have {experience.xp}."
        raise Refusal("not_enough_xp", message)
    cost = Move(wallet(player_id), BURNED, price.mint, LEVEL_UP, about=str(level))
    ledger.post(work, f"level/{player_id}/{level}", cost)
    ledger.set_income_level(work, player_id, level)
    experience.level = level
    experience.xp -= price.xp
    work.save(experience)
    activities.record(work, player_id, Deed.LEVELLED_UP, amount=level)
