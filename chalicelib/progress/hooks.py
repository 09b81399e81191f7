from chalicelib.accounts.models import Player
from chalicelib.core import activities, clock
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.work import Work
from chalicelib.moderation import privacy
from chalicelib.progress import levels, standings, streaks
from chalicelib.progress.models import BoardRow, Experience, Streak
from chalicelib.progress.rules import LevelRules

_PLAYING = {Deed.STAKED, Deed.DUELLED, Deed.PLAYED_GAME}
_KEEPS_STREAK = _PLAYING | {Deed.FINISHED_QUEST, Deed.GAVE, Deed.GREETED, Deed.RODE}


@activities.listener
def earn_xp_and_keep_streak(work: Work, activity: Activity) -> None:
    player_id = activity.player
    if activity.deed not in _KEEPS_STREAK:
        return
    work.want(Experience.key(player_id), Streak.key(player_id))
    if _has_left(work, player_id):
        return
    if activity.deed in _PLAYING:
        levels.earn_for_playing(work, player_id, activity.round)
    elif activity.deed is Deed.FINISHED_QUEST:
        levels.earn_xp(work, player_id, LevelRules.current().quest_xp)
    streaks.keep(work, player_id, clock.day_at(activity.at))


@activities.listener
def climb_the_boards(work: Work, activity: Activity) -> None:
    measure: standings.Measure
    if activity.deed is Deed.DUELLED and "won" in activity.tags:
        measure, points = "duels", 1
    elif activity.deed is Deed.ENTERED_PLACE and "first" in activity.tags:
        measure, points = "places", 1
    elif activity.deed is Deed.WON_PRIZE:
        measure, points = "prizes", activity.amount
    else:
        return
    if not _has_left(work, activity.player):
        standings.count(work, activity.player, measure, points, activity.round)


def _has_left(work: Work, player_id: str) -> bool:
    """An activity can be heard after its player has deleted their account."""
    return work.get(Player.key(player_id)) is None


privacy.in_player_partition(Experience, Streak, BoardRow)
