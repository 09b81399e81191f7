"""Quests, badges and play styles: one listener feeds all three, and `/api/me` carries them."""

from chalicelib.accounts.models import Player
from chalicelib.badges import service as badges
from chalicelib.badges.models import BadgeCase
from chalicelib.core import activities
from chalicelib.core.activities import Activity
from chalicelib.core.items import Item, Key
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.happenings.models import Sightings
from chalicelib.places.models import Passes
from chalicelib.quests import service as quests
from chalicelib.quests.models import QuestLog
from chalicelib.quests.views import Questing, questing
from chalicelib.styles import service as styles
from chalicelib.styles.models import StyleDiary


class Pursuits(Schema):
    questing: Questing
    new_badges: int
    # The newest finished game that has a play style.
    styled_round: int | None
    watched_event: str | None


@activities.always_reads
def _followed_in(player_id: str) -> list[Key[Item]]:
    return [model.key(player_id) for model in (Player, BadgeCase, StyleDiary, QuestLog)]


@activities.listener
def follow(work: Work, activity: Activity) -> None:
    player_id = activity.player
    # An activity can be heard after its player has deleted their account.
    if work.get(Player.key(player_id)):
        quests.hear(work, activity)
        badges.hear(work, activity)
        styles.hear(work, activity)


def keys(player_id: str) -> list[Key[Item]]:
    return [model.key(player_id) for model in (BadgeCase, StyleDiary, QuestLog, Passes, Sightings)]


def view(work: Work, player_id: str) -> Pursuits:
    watched = work.get_or_new(Sightings.key(player_id)).watched
    return Pursuits(
        questing=questing(work, player_id),
        new_badges=len(badges.case_of(work, player_id).unseen),
        styled_round=max(
            styles.diary_of(work, player_id).finished_rounds(work.round), default=None
        ),
        watched_event=watched[-1] if watched else None,
    )
