from chalicelib.core import activities
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.work import Work
from chalicelib.moderation import privacy
from chalicelib.progress.models import Experience
from chalicelib.progress.rules import LevelRules

_PLAYING = {Deed.STAKED, Deed.DUELLED}
_REMEMBERED_ROUNDS = 8


@activities.listener
def earn_xp_for_playing(work: Work, activity: Activity) -> None:
    if activity.deed not in _PLAYING:
        return
    experience = work.get_or_new(Experience.key(activity.player))
    if activity.round not in experience.played_rounds:
        experience.played_rounds = (*experience.played_rounds, activity.round)[-_REMEMBERED_ROUNDS:]
        experience.xp += LevelRules.current().game_xp
        work.save(experience)


privacy.in_player_partition(Experience)
