from chalicelib.core.items import Key, Packed, Whole
from chalicelib.wallet.models import DailyTally


class Acquaintances(DailyTally, discriminator="acquaintances"):
    """The regulars that a player has met in one town. The tally is of the day's gifts."""

    round = Whole(default=0)
    talks = Packed(dict[str, int], default=dict)
    # Each has one quest to offer, so turning it down cannot be used to pick another.
    offered_by = Packed(list[str], default=list)

    @classmethod
    def key(cls, player_id: str) -> Key["Acquaintances"]:
        return cls.at(f"player#{player_id}", "acquaintances")
