from typing import Annotated, Literal

from pydantic import Field

from chalicelib.core.schema import Schema
from chalicelib.core.settings import Settings, setting

Style = Literal["cottage", "bungalow", "modern", "duplex", "villa", "castle", "lighthouse"]
Room = Literal["living_room", "lounge", "studio", "party_room", "dining_room"]
Colour = Annotated[str, Field(max_length=7, pattern=r"^#[0-9a-f]{6}$")]


class HouseRules(Settings, group="houses"):
    houses_per_round: int = setting(500, "The houses that one town has room for.", 0, 1000)
    tiles_per_house: int = setting(5, "What each house adds to the town.", 1, 50)


class HouseDesign(Schema):
    style: Style
    wall: Colour
    roof: Colour
    room: Room
    sign: Annotated[str, Field(max_length=24)]
