from chalicelib.core.items import Item, Key, Packed
from chalicelib.goals.rules import Tally


class BadgeCase(Item, discriminator="badge_case"):
    earned_at = Packed(dict[str, int], default=dict)
    # Only of badges that are begun and not yet earned.
    tallies = Packed(dict[str, Tally], default=dict)
    unseen = Packed(list[str], default=list)

    @classmethod
    def key(cls, player_id: str) -> Key["BadgeCase"]:
        return cls.at(f"player#{player_id}", "badges")
