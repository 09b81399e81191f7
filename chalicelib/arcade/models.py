from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema


class ArcadeBest(Schema):
    """The two may come from different runs."""

    score: int = 0
    level: int = 0


class ArcadeTotals(Item, discriminator="arcade_totals"):
    games = Whole(default=0)
    score = Whole(default=0)
    kills = Whole(default=0)
    credits = Whole(default=0)
    bests = Packed(dict[str, ArcadeBest], default=dict)
    day = Whole(default=0)
    credits_that_day = Whole(default=0)

    @classmethod
    def key(cls, player_id: str) -> Key["ArcadeTotals"]:
        return cls.at(f"player#{player_id}", "arcade")

    def credits_on(self, day: int) -> int:
        return self.credits_that_day if self.day >= day else 0


class ArcadeScore(Item, discriminator="arcade_score"):
    """One run: a line of its player's history, and through the index a line of the feed."""

    PREFIX = "arcade-score#"

    player_id = UnicodeAttribute()
    game = UnicodeAttribute()
    finished_at = Whole()
    score = Whole()
    level = Whole()
    kills = Whole()
    seconds = Whole()
    credits = Whole()
    is_best = BooleanAttribute()

    @classmethod
    def key(cls, player_id: str, number: int) -> Key["ArcadeScore"]:
        return cls.at(f"player#{player_id}", f"{cls.PREFIX}{number:08d}")

    @staticmethod
    def feed(shard: int) -> str:
        return f"arcade-feed#{shard}"


class PosterThemes(Item, discriminator="poster_themes"):
    owned = Packed(frozenset[str], default=frozenset)

    @classmethod
    def key(cls, player_id: str) -> Key["PosterThemes"]:
        return cls.at(f"player#{player_id}", "poster-themes")
