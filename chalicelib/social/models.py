from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema
from chalicelib.social.rules import GiftKind


class Circle(Item, discriminator="circle"):
    """A player's ties to others, by id. A friendship or a request is written on both sides."""

    friends = Packed(frozenset[str], default=frozenset)
    asked = Packed(frozenset[str], default=frozenset)
    asked_by = Packed(frozenset[str], default=frozenset)
    blocked = Packed(frozenset[str], default=frozenset)

    @classmethod
    def key(cls, player_id: str) -> Key["Circle"]:
        return cls.at(f"player#{player_id}", "circle")

    @property
    def ties(self) -> frozenset[str]:
        return self.friends | self.asked | self.asked_by

    def untie(self, other_id: str) -> None:
        self.friends -= {other_id}
        self.asked -= {other_id}
        self.asked_by -= {other_id}


class FriendSpot(Schema):
    tile: int
    name: str


class Outing(Item, discriminator="outing"):
    """The latest town that a player came to, and where in it their friends can find them."""

    round = Whole(default=-1)
    player_id = UnicodeAttribute()
    spot = Packed(FriendSpot, null=True)
    hidden = BooleanAttribute(default=False)

    @classmethod
    def key(cls, player_id: str) -> Key["Outing"]:
        return cls.at(f"player#{player_id}", "outing")

    @classmethod
    def listed_in(cls, round_number: int, shard: int) -> str:
        return f"people#{round_number}#{shard}"

    def shown_spot(self, round_number: int) -> FriendSpot | None:
        return self.spot if self.round == round_number and not self.hidden else None


class Greetings(Item, discriminator="greetings"):
    day = Whole(default=0)
    # How many hugs and handshakes went to each player that day.
    given = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["Greetings"]:
        return cls.at(f"player#{player_id}", "greetings")

    def given_on(self, day: int) -> dict[str, int]:
        return self.given if self.day >= day else {}


class ReceivedGift(Item, discriminator="received_gift"):
    PREFIX = "received#"

    giver = UnicodeAttribute()
    what = Packed[GiftKind](GiftKind)
    amount = Whole()
    given_at = Whole()
    thanked = BooleanAttribute(default=False)

    @classmethod
    def key(cls, player_id: str, gift_id: str) -> Key["ReceivedGift"]:
        return cls.at(f"player#{player_id}", cls.PREFIX + gift_id)

    @property
    def id(self) -> str:
        return self.sk.removeprefix(self.PREFIX)
