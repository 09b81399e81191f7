from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from chalicelib.core.schema import Schema
from chalicelib.core.settings import Settings, setting


class PresenceRules(Settings, group="presence"):
    room_size: int = setting(50, "The people in a place before it opens another room.", 2, 100)
    away_seconds: int = setting(60, "How long a lost browser keeps its place in a room.", 30, 600)


# Half-metre steps from the middle of the room, which is as fine as the floor's grid.
Steps = Annotated[int, Field(ge=-40, le=40)]


class FloorSpot(Schema):
    x: Steps
    z: Steps


class Pose(Schema):
    """What someone is doing. Give a new field a default, since stored rooms lack it."""

    # Where they last walked to.
    at: FloorSpot | None = None
    # The skill of the job that they are doing here.
    uniform: str | None = None
    seat: int | None = None
    seated_until: int = 0
    move: str | None = None
    # A player's id, or "regular:" and a place in the list of regulars.
    partner: str | None = None
    holding: str | None = None
    track: str | None = None
    track_at: int = 0


def choose_room(sizes: Sequence[int], friends_rooms: Sequence[int], room_size: int) -> int:
    """A friend's room if one has space, else the first that has, else a new one."""
    candidates = [*friends_rooms, *range(len(sizes))]
    return next((number for number in candidates if sizes[number] < room_size), len(sizes))
