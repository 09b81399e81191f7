from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.games.rules import Medal


class OpenRun(Item, discriminator="open_run"):
    """A player's one run in progress. Starting another writes over it."""

    id = UnicodeAttribute()
    game = UnicodeAttribute()
    seed = Whole()
    rules_version = UnicodeAttribute()
    started_at = Whole()
    challenge_id = UnicodeAttribute(null=True)

    @classmethod
    def key(cls, player_id: str) -> Key["OpenRun"]:
        return cls.at(f"player#{player_id}", "run")


class GameBest(Item, discriminator="game_best"):
    PREFIX = "best#"

    game = UnicodeAttribute()
    plays = Whole(default=0)
    score = Whole(default=0)
    medal = Packed[Medal](Medal, null=True)
    # The media key of the run that set the score.
    replay = UnicodeAttribute(null=True)

    @classmethod
    def key(cls, player_id: str, game_id: str) -> Key["GameBest"]:
        return cls.at(f"player#{player_id}", cls.PREFIX + game_id)


class MedalDay(Item, discriminator="medal_day"):
    day = Whole(default=0)
    rewarded = Whole(default=0)

    @classmethod
    def key(cls, player_id: str) -> Key["MedalDay"]:
        return cls.at(f"player#{player_id}", "medal-day")


class SeedChallenge(Item, discriminator="seed_challenge"):
    """Two players, one seed, one go each."""

    id = UnicodeAttribute()
    game = UnicodeAttribute()
    seed = Whole()
    # The challenger first.
    players = Packed(tuple[str, str])
    start_by = Whole()
    started = Packed(frozenset[str], default=frozenset)
    scores = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, challenge_id: str) -> Key["SeedChallenge"]:
        return cls.at(f"seed-challenge#{challenge_id}")


class Invitation(Item, discriminator="invitation"):
    """The latest challenge or table that a player was asked to. It expires when that does."""

    challenge_id = UnicodeAttribute(null=True)
    table_id = UnicodeAttribute(null=True)

    @classmethod
    def key(cls, player_id: str) -> Key["Invitation"]:
        return cls.at(f"player#{player_id}", "invitation")


class HeistJob(Item, discriminator="heist_job"):
    """How far a player has come with this hour's bank job."""

    round = Whole(default=0)
    passed = Packed(frozenset[str], default=frozenset)
    tried = BooleanAttribute(default=False)

    @classmethod
    def key(cls, player_id: str) -> Key["HeistJob"]:
        return cls.at(f"player#{player_id}", "heist")
