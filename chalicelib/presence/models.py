from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.presence.rules import Pose


class Poses(Packed[dict[str, Pose]]):
    """Stored without their defaults: each change rewrites the room, and is billed by its size."""

    def serialize(self, value: dict[str, Pose]) -> str:
        return self._adapter().dump_json(value, exclude_defaults=True).decode()


class Door(Item, discriminator="place_door"):
    """How many people each room of one place holds."""

    sizes = Packed(list[int], default=list)

    @classmethod
    def key(cls, round_number: int, tile: int) -> Key["Door"]:
        return cls.at(f"place#{round_number}#{tile}", "door")


class Room(Item, discriminator="place_room"):
    round = Whole()
    tile = Whole()
    number = Whole()
    # Counts every change, so that a client can tell when it has missed a push.
    version = Whole(default=0)
    poses = Poses(dict[str, Pose], default=dict)

    @classmethod
    def key(cls, round_number: int, tile: int, number: int) -> Key["Room"]:
        return cls.at(f"place#{round_number}#{tile}#{number}", "room")

    @property
    def id(self) -> str:
        return f"{self.round}-{self.tile}-{self.number}"


class RoomTicket(Item, discriminator="room_ticket"):
    """The room that a player is in."""

    round = Whole()
    tile = Whole()
    number = Whole()
    # While they have no socket: when they were last heard from, and when that is next checked.
    heard_at = Whole(null=True)
    check_at = Whole(null=True)

    @classmethod
    def key(cls, player_id: str) -> Key["RoomTicket"]:
        return cls.at(f"player#{player_id}", "room")
