from chalicelib.core.items import Item, Key, Packed
from chalicelib.styles.rules import Page


class StyleDiary(Item, discriminator="style_diary"):
    """The latest games in full, by round, and of older ones only the style that each came to."""

    pages = Packed(dict[int, Page], default=dict)
    older = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["StyleDiary"]:
        return cls.at(f"player#{player_id}", "styles")

    def finished_rounds(self, current_round: int) -> list[int]:
        return sorted(number for number in self.pages if number < current_round)
