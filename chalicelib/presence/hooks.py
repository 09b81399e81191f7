"""What follows from going into a place: its room, a nudge to friends, and a visit to a house."""

from chalicelib.core import activities, openapi
from chalicelib.core.activities import Deed
from chalicelib.core.work import Work
from chalicelib.houses import service as houses
from chalicelib.moderation import privacy
from chalicelib.places.models import Place
from chalicelib.places.service import on_enter, on_leave
from chalicelib.presence import service
from chalicelib.presence.models import Door, Room, RoomTicket

openapi.publish(service.RoomChange)
privacy.in_player_partition(RoomTicket)
privacy.expires(Door, why="An hour after its round.")
privacy.custom(Room, why="It expires an hour after its round.", erase=service.step_out)


@on_enter
def come_in(work: Work, player_id: str, place: Place) -> None:
    service.show_up(work, player_id, place)
    owner_id = houses.owner_at(work, place.tile)
    if owner_id and owner_id != player_id:
        activities.record(work, player_id, Deed.VISITED_HOUSE, other=owner_id)


@on_leave
def go_out(work: Work, player_id: str, place: Place) -> None:
    service.step_out(work, player_id)
