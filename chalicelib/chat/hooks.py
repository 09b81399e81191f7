from chalicelib.chat import authorship, cleanup, news, reporting
from chalicelib.chat.models import Inbox, Said, StoredMessage
from chalicelib.chat.views import PrivateMessage
from chalicelib.core import activities, openapi
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.work import Work
from chalicelib.moderation import privacy
from chalicelib.rounds import lights, timers
from chalicelib.rounds.timers import Moment

__all__ = ["cleanup", "reporting"]

_HEADLINES = {
    Deed.WENT_GOLDEN: "{name} has gone golden and shares the prize pool!",
    Deed.WENT_OUT: "The light of {name} has gone out.",
    Deed.ENTERED_POOL: "{name} has hunted their way into the prize pool!",
}

openapi.publish(PrivateMessage)
privacy.in_player_partition(Inbox)
privacy.custom(
    StoredMessage,
    why="The first daily job after its round deletes it, unless its author leaves sooner.",
    export_pages=authorship.export,
    erase=authorship.erase,
)
privacy.custom(Said, why="It goes with its message.")


@activities.listener
def announce_feat(work: Work, activity: Activity) -> None:
    if activity.deed in _HEADLINES and activity.round == work.round:
        news.announce(work, _HEADLINES[activity.deed], about=activity.player)


@timers.at(Moment.HUNT)
def announce_hunt(work: Work, round_number: int) -> None:
    if round_number != work.round:
        return
    ghosts = lights.census(work).ghosts
    if ghosts == 0:
        news.announce(work, "The town is open. No ghosts this hour, so it is yours to explore.")
    else:
        lit = "One ghost has" if ghosts == 1 else f"{ghosts:,} ghosts have"
        news.announce(work, f"The hunt is on! {lit} lit up.")
