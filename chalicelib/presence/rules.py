from collections.abc import Sequence

from chalicelib.core.schema import Schema
from chalicelib.core.settings import Settings, setting


class PresenceRules(Settings, group="presence"):
    room_size: int = setting(50, "The people in a place before it opens another room.", 2, 100)


class Pose(Schema):
    """What someone is doing. Give a new field a default, since stored rooms lack it."""

    seat: int | None = None
    move: str | None = None
    partner: str | None = None


def choose_room(sizes: Sequence[int], friends_rooms: Sequence[int], room_size: int) -> int:
    """A friend's room if one has space, else the first that has, else a new one."""
    candidates = [*friends_rooms, *range(len(sizes))]
    return next((number for number in candidates if sizes[number] < room_size), len(sizes))
