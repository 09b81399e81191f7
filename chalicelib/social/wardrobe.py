"""The outfits and house styles that must be unlocked first. Whoever sells one sets its price."""

from typing import Literal

from chalicelib.core import errors
from chalicelib.core.errors import Refusal
from chalicelib.core.items import Item, Key, Packed
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work


class Premium(Schema):
    id: str
    name: str
    kind: Literal["outfit", "house_style"]


PREMIUM = {
    item.id: item
    for item in (
        Premium(id="tuxedo", name="Tuxedo", kind="outfit"),
        Premium(id="spacesuit", name="Spacesuit", kind="outfit"),
        Premium(id="royal", name="Royal robe", kind="outfit"),
        Premium(id="hero", name="Hero's cape", kind="outfit"),
        Premium(id="castle", name="Castle", kind="house_style"),
        Premium(id="lighthouse", name="Lighthouse", kind="house_style"),
    )
}


class Wardrobe(Item, discriminator="wardrobe"):
    unlocked = Packed(frozenset[str], default=frozenset)

    @classmethod
    def key(cls, player_id: str) -> Key["Wardrobe"]:
        return cls.at(f"player#{player_id}", "wardrobe")


def owned(work: Work, player_id: str) -> frozenset[str]:
    return work.get_or_new(Wardrobe.key(player_id)).unlocked


def locked(work: Work, player_id: str) -> list[str]:
    return [item_id for item_id in PREMIUM if item_id not in owned(work, player_id)]


def unlock(work: Work, player_id: str, item_id: str) -> None:
    """Call in the unit of work that takes the payment, so that nobody pays twice."""
    if item_id not in PREMIUM:
        raise errors.not_found("prize")
    wardrobe = work.get_or_new(Wardrobe.key(player_id))
    if item_id in wardrobe.unlocked:
        raise Refusal("already_owned", "You have that already.")
    wardrobe.unlocked |= {item_id}
    work.save(wardrobe)


def require_available(work: Work, player_id: str, item_id: str) -> None:
    if item_id in PREMIUM and item_id not in owned(work, player_id):
        message = f"Unlock the {PREMIUM[item_id].name.lower()} at the Arcade's prize counter first."
        raise Refusal("locked_item", message, 403)
