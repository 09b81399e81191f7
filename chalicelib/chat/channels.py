"""The rooms that messages go to. A channel's name holds its round, so each town starts afresh."""

from dataclasses import dataclass
from typing import Literal, Self, cast, get_args

from chalicelib.core import errors

Kind = Literal["city", "place", "private"]


@dataclass(frozen=True)
class Channel:
    round: int
    kind: Kind
    # A place's tile and room, or the two players of a private chat.
    parts: tuple[str, ...] = ()

    @classmethod
    def city(cls, round_number: int) -> Self:
        return cls(round_number, "city")

    @classmethod
    def place(cls, round_number: int, tile: int, room_number: int) -> Self:
        return cls(round_number, "place", (str(tile), str(room_number)))

    @classmethod
    def private(cls, round_number: int, one_id: str, other_id: str) -> Self:
        return cls(round_number, "private", tuple(sorted((one_id, other_id))))

    @classmethod
    def parse(cls, name: str) -> Self:
        round_text, _, rest = name.partition("-")
        kind, *parts = rest.split("-")
        if not round_text.isdecimal() or kind not in get_args(Kind):
            raise errors.not_found("message")
        return cls(int(round_text), cast(Kind, kind), tuple(parts))

    def __str__(self) -> str:
        return "-".join([str(self.round), self.kind, *self.parts])
