from pynamodb.attributes import UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed
from chalicelib.core.schema import Schema
from chalicelib.houses.rules import HouseDesign


class House(Item, discriminator="house"):
    # The index partition of the houses that are switched on, longest waiting first.
    QUEUE = "house-queue"

    owner_id = UnicodeAttribute()
    design = Packed(HouseDesign)

    @classmethod
    def key(cls, player_id: str) -> Key["House"]:
        return cls.at(f"player#{player_id}", "house")

    @property
    def is_shown(self) -> bool:
        return self.rank_pk == self.QUEUE

    def wait_from(self, moment: int) -> None:
        self.rank_pk, self.rank_sk = self.QUEUE, f"{moment:011d}#{self.owner_id}"


class Plot(Schema):
    tile: int
    design: HouseDesign


class HouseSnapshot(Item, discriminator="house_snapshot"):
    """The houses of one town by owner, as they were just before it opened."""

    plots = Packed(dict[str, Plot])

    @classmethod
    def key(cls, round_number: int) -> Key["HouseSnapshot"]:
        return cls.at(f"houses#{round_number}")
