"""Rooms. A change is pushed to one room only, so its cost does not grow with the town."""

from collections.abc import Callable

from chalicelib.core import clock, push
from chalicelib.core.errors import Conflict, Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.places.models import Place
from chalicelib.presence import rules
from chalicelib.presence.models import Door, Room, RoomTicket
from chalicelib.presence.rules import Pose, PresenceRules
from chalicelib.rounds.rules import ends_at
from chalicelib.social import outings
from chalicelib.social.models import Circle, FriendSpot
from chalicelib.social.residents import Resident, residents

Dresser = Callable[[Work, str, int], str | None]

_dressers: list[Dresser] = []


class Occupant(Resident):
    pose: Pose


class PlaceRoom(Schema):
    id: str
    version: int
    people: list[Occupant]


class RoomChange(Schema):
    room: str
    version: int
    player_id: str
    # None when they have left.
    occupant: Occupant | None


def dresser(choose: Dresser) -> Dresser:
    """Let a layer above this one name the uniform of a player who goes into a tile."""
    _dressers.append(choose)
    return choose


def room_of(work: Work, player_id: str) -> Room | None:
    ticket = work.get(RoomTicket.key(player_id))
    if ticket is None or ticket.round != work.round:
        return None
    room = work.get(Room.key(ticket.round, ticket.tile, ticket.number))
    # They left between the two reads.
    if room and player_id not in room.poses:
        raise Conflict
    return room


def require_room(work: Work, player_id: str) -> Room:
    room = room_of(work, player_id)
    if room is None:
        raise Refusal("not_inside", "Go into a place first.")
    return room


def view(work: Work, room: Room) -> PlaceRoom:
    people = _occupants(work, room, list(room.poses))
    return PlaceRoom(id=room.id, version=room.version, people=people)


def show_up(work: Work, player_id: str, place: Place) -> None:
    enter(work, player_id, place.tile)
    outings.move(work, player_id, FriendSpot(tile=place.tile, name=place.name))


def step_out(work: Work, player_id: str) -> None:
    if room := room_of(work, player_id):
        _leave(work, player_id, room)
        outings.move(work, player_id, None)


def enter(work: Work, player_id: str, tile: int) -> None:
    expires_at = ends_at(work.round) + clock.HOUR
    work.want(Circle.key(player_id), RoomTicket.key(player_id), Door.key(work.round, tile))
    uniform = next((each for choose in _dressers if (each := choose(work, player_id, tile))), None)
    door = work.get_or_new(Door.key(work.round, tile), expires_at=expires_at)
    friends_rooms = _friends_rooms(work, player_id, tile) if len(door.sizes) > 1 else []
    number = rules.choose_room(door.sizes, friends_rooms, PresenceRules.current().room_size)
    if number == len(door.sizes):
        door.sizes.append(0)
    door.sizes[number] += 1
    work.save(door)

    ticket = work.get_or_new(RoomTicket.key(player_id))
    ticket.round, ticket.tile, ticket.number = work.round, tile, number
    ticket.heard_at = ticket.check_at = None
    work.save(ticket)
    address = {"round": work.round, "tile": tile, "number": number}
    room = work.get_or_new(Room.key(work.round, tile, number), expires_at=expires_at, **address)
    room.poses[player_id] = Pose(uniform=uniform)
    _publish(work, room, player_id)


def set_pose(work: Work, player_id: str, pose: Pose) -> None:
    """The room is saved only if unchanged, so a decision made on the others' poses is safe."""
    room = require_room(work, player_id)
    if room.poses[player_id] != pose:
        room.poses[player_id] = pose
        _publish(work, room, player_id)


def dress(work: Work, player_id: str, tile: int, uniform: str | None) -> None:
    """Change a player's uniform, if they are in the place on this tile."""
    room = room_of(work, player_id)
    if room and room.tile == tile:
        set_pose(work, player_id, room.poses[player_id].but(uniform=uniform))


def _leave(work: Work, player_id: str, room: Room) -> None:
    door = work.need(Door.key(room.round, room.tile), "place")
    door.sizes[room.number] -= 1
    work.save(door)
    work.delete(work.need(RoomTicket.key(player_id), "room"))
    del room.poses[player_id]
    _publish(work, room, player_id)


def _friends_rooms(work: Work, player_id: str, tile: int) -> list[int]:
    friends = work.get_or_new(Circle.key(player_id)).friends
    tickets = work.get_all(map(RoomTicket.key, sorted(friends)))
    return [each.number for each in tickets if (each.round, each.tile) == (work.round, tile)]


def _occupants(work: Work, room: Room, player_ids: list[str]) -> list[Occupant]:
    present = residents(work, (each for each in player_ids if each in room.poses))
    return [Occupant(**dict(each), pose=room.poses[each.id]) for each in present.values()]


def _publish(work: Work, room: Room, player_id: str) -> None:
    room.version += 1
    work.save(room)
    occupant = next(iter(_occupants(work, room, [player_id])), None)
    change = RoomChange(room=room.id, version=room.version, player_id=player_id, occupant=occupant)
    # Someone who has left hears too: another of their tabs may still be open.
    for listener_id in {*room.poses, player_id}:
        push.send(work, listener_id, "room", change)
