from pynamodb.attributes import UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.progress.rules import Run


class Experience(Item, discriminator="experience"):
    level = Whole(default=1)
    xp = Whole(default=0)
    # The last few rounds that earned XP for playing. Activities can arrive out of order.
    played_rounds = Packed(tuple[int, ...], default=tuple)

    @classmethod
    def key(cls, player_id: str) -> Key["Experience"]:
        return cls.at(f"player#{player_id}", "experience")


class Streak(Item, discriminator="streak"):
    run = Packed(Run, default=Run)
    # The run before its last day, so that a deed from just before midnight can arrive late.
    earlier = Packed(Run, default=Run)
    best = Whole(default=0)
    recent_days = Packed(tuple[int, ...], default=tuple)

    @classmethod
    def key(cls, player_id: str) -> Key["Streak"]:
        return cls.at(f"player#{player_id}", "streak")


class BoardRow(Item, discriminator="board_row"):
    """A player's one row on a leaderboard. It is theirs, so it goes with their account."""

    player_id = UnicodeAttribute()
    score = Whole(default=0)

    @classmethod
    def key(cls, board: str, player_id: str) -> Key["BoardRow"]:
        return cls.at(f"player#{player_id}", f"board#{board}")
