from chalicelib.core.items import Item, Key, Packed, Whole


class Experience(Item, discriminator="experience"):
    level = Whole(default=1)
    xp = Whole(default=0)
    # The last few rounds that earned XP for playing. Activities can arrive out of order.
    played_rounds = Packed(tuple[int, ...], default=tuple)

    @classmethod
    def key(cls, player_id: str) -> Key["Experience"]:
        return cls.at(f"player#{player_id}", "experience")
