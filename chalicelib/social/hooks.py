from chalicelib.core import activities, openapi
from chalicelib.core.activities import Activity, Deed
from chalicelib.core.work import Work
from chalicelib.moderation import privacy
from chalicelib.social import friends, gifts, outings
from chalicelib.social.avatars import Look
from chalicelib.social.models import Circle, Greetings, Outing, ReceivedGift
from chalicelib.social.wardrobe import Wardrobe

openapi.publish(friends.FriendRequest, gifts.Greeted, outings.FriendMoved)
privacy.in_player_partition(Look, Wardrobe, Outing, Greetings, ReceivedGift)
privacy.custom(
    Circle,
    why="It is the player's own, and their friends' circles name them too.",
    export=lambda work, player_id: work.get_all([Circle.key(player_id)]),
    erase=friends.part_from_all,
)


@activities.listener
def list_in_my_gifts(work: Work, activity: Activity) -> None:
    if activity.deed is Deed.RECEIVED:
        gifts.note_received(work, activity)
