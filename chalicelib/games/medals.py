"""What finishing any game earns: a record, a medal's pay, and a word to the listeners."""

from chalicelib.core import activities
from chalicelib.core.activities import Deed
from chalicelib.core.work import Work
from chalicelib.games.catalog import GameInfo
from chalicelib.games.models import GameBest, MedalDay
from chalicelib.games.rules import MEDALS, GameRules, Medal
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason
from chalicelib.progress.leaderboard import Board

MEDAL = Reason("medal", received="{about}")


def board(game: GameInfo) -> Board:
    return Board(f"game/{game.id}")


def rewards_left(work: Work, player_id: str) -> int:
    today = work.get_or_new(MedalDay.key(player_id))
    used = today.rewarded if today.day >= work.day else 0
    return max(GameRules.current().rewards_a_day - used, 0)


def pay(work: Work, player_id: str, game: GameInfo, medal: Medal | None, cause: str) -> int:
    """Pay for a medal if today's rewards are not used up, and say how much."""
    if medal is None or not rewards_left(work, player_id):
        return 0
    today = work.get_or_new(MedalDay.key(player_id))
    if today.day < work.day:
        today.day, today.rewarded = work.day, 0
    today.rewarded += 1
    work.save(today)
    amount = GameRules.current().pay(medal)
    ledger.reward(work, cause, player_id, amount, MEDAL, f"{medal.capitalize()} in {game.name}")
    return amount


def keep_best(work: Work, player_id: str, game: GameInfo, score: int, medal: Medal | None) -> bool:
    """Count a play, and say whether its score is the player's best."""
    best = work.get_or_new(GameBest.key(player_id, game.id), game=game.id)
    best.plays += 1
    best.medal = max(best.medal, medal, key=(None, *MEDALS).index)
    work.save(best)
    if score <= best.score:
        return False
    best.score = score
    board(game).keep_best(work, player_id, score)
    return True


def record_play(work: Work, player_id: str, game: GameInfo, score: int, *tags: str | None) -> None:
    told = (game.category, game.kind, *(tag for tag in tags if tag))
    activities.record(work, player_id, Deed.PLAYED_GAME, amount=score, subject=game.id, tags=told)
