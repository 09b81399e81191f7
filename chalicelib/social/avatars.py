"""How a player looks. The client holds the drawings and the colours that these choices name."""

from typing import Annotated, Literal

from pydantic import Field

from chalicelib.core import activities
from chalicelib.core.activities import Deed
from chalicelib.core.items import Item, Key, Packed
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.social import wardrobe

Eyes = Literal["dots", "bright", "happy", "wink", "sleepy", "lashes"]
Mouth = Literal["grin", "smile", "smirk", "open", "calm", "lips"]
Hair = Literal[
    "crop", "side", "afro", "spikes", "long", "bun", "braids", "puffs", "bald", "gele", "hijab"
]
Extra = Literal["none", "glasses", "shades", "beard", "moustache", "freckles", "earrings"]
Outfit = Literal[
    "tee",
    "hoodie",
    "collar",
    "jacket",
    "agbada",
    "jersey",
    "overalls",
    "stripes",
    "camo",
    "dress",
    "tuxedo",
    "spacesuit",
    "royal",
    "hero",
]


class Avatar(Schema):
    skin: Annotated[int, Field(ge=0, le=7)]
    eyes: Eyes
    mouth: Mouth
    hair: Hair
    hair_colour: Annotated[int, Field(ge=0, le=7)]
    extra: Extra
    outfit: Outfit
    outfit_colour: Annotated[int, Field(ge=0, le=9)]


class Look(Item, discriminator="look"):
    """Absent until a player first saves an avatar: till then the client draws one from their id."""

    avatar = Packed(Avatar)

    @classmethod
    def key(cls, player_id: str) -> Key["Look"]:
        return cls.at(f"player#{player_id}", "look")


def of(work: Work, player_id: str) -> Avatar | None:
    look = work.get(Look.key(player_id))
    return look.avatar if look else None


def change(work: Work, player_id: str, avatar: Avatar) -> None:
    work.want(Look.key(player_id))
    wardrobe.require_available(work, player_id, avatar.outfit)
    if avatar != of(work, player_id):
        work.overwrite(Look.key(player_id).new(avatar=avatar))
        activities.record(work, player_id, Deed.CHANGED_LOOK, subject=avatar.outfit)
