from chalicelib.core.items import Item, Key, Packed
from chalicelib.core.schema import Schema


class Place(Schema):
    round: int
    # One tile stands for a lot of several.
    tile: int
    kind: str
    name: str
    address: str


class Whereabouts(Item, discriminator="whereabouts"):
    place = Packed(Place, null=True)

    @classmethod
    def key(cls, player_id: str) -> Key["Whereabouts"]:
        return cls.at(f"player#{player_id}", "whereabouts")

    def place_in(self, round_number: int) -> Place | None:
        """A new town leaves everyone outside."""
        return self.place if self.place and self.place.round == round_number else None


class Visit(Item, discriminator="visit"):
    """This player has been into this place, so it asks no fee again."""

    @classmethod
    def key(cls, player_id: str, round_number: int, tile: int) -> Key["Visit"]:
        visits = cls.of_round(player_id, round_number)
        return cls.at(visits.pk, f"{visits.sk}{tile}")

    @classmethod
    def of_round(cls, player_id: str, round_number: int) -> Key["Visit"]:
        """The start of the key of every visit in one town."""
        return cls.at(f"player#{player_id}", f"visit#{round_number}#")


class Passes(Item, discriminator="passes"):
    left = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["Passes"]:
        return cls.at(f"player#{player_id}", "passes")
