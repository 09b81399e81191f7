"""Rows name a player only by `who`, a digest, so hiding or erasing a name is one write."""

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.streetlife.rules import LifeFacts, LifeMilestone


class StartedLife(Item, discriminator="started_life"):
    seed = Whole()
    rules_version = UnicodeAttribute()
    started_at = Whole()
    who = UnicodeAttribute(null=True)
    player_id = UnicodeAttribute(null=True)
    # The day whose challenge this is the first attempt at.
    daily = Whole(null=True)

    @classmethod
    def key(cls, life_id: str) -> Key["StartedLife"]:
        return cls.at(f"life#{life_id}", "started")


class LifeRow(Item, discriminator="life_row"):
    """A life's line on one board."""

    life_id = UnicodeAttribute()
    who = UnicodeAttribute(null=True)
    facts = Packed(LifeFacts)
    score = Whole()
    finished_at = Whole()

    @classmethod
    def on(cls, board: str, holder: str) -> Key["LifeRow"]:
        return cls.at(f"street-row#{holder}", board)


class FinishedLife(LifeRow, discriminator="finished_life"):
    timeline = Packed(tuple[LifeMilestone, ...])
    rules_version = UnicodeAttribute()
    daily = Whole(null=True)
    candles = Whole(default=0)

    @classmethod
    def key(cls, life_id: str) -> Key["FinishedLife"]:
        return cls.at(f"life#{life_id}", "finished")


class StreetMark(Item, discriminator="street_mark"):
    """That something which counts once has been done: a log, a daily attempt, a candle."""

    @classmethod
    def key(cls, digest: str) -> Key["StreetMark"]:
        return cls.at(f"street-mark#{digest}")


class StreetName(Item, discriminator="street_name"):
    who = UnicodeAttribute()
    # As it was first spelled.
    name = UnicodeAttribute()
    hidden = BooleanAttribute(default=False)
    started = Whole(default=0)
    finished = Whole(default=0)
    best_score = Whole(default=0)
    best_days = Whole(default=0)

    @classmethod
    def key(cls, who: str) -> Key["StreetName"]:
        return cls.at(f"street-name#{who}")


class OwnStreetNames(Item, discriminator="own_street_names"):
    """Every name that an account has played under."""

    whos = Packed(frozenset[str], default=frozenset)

    @classmethod
    def key(cls, player_id: str) -> Key["OwnStreetNames"]:
        return cls.at(f"player#{player_id}", "street-names")


class StreetTally(Item, discriminator="street_tally"):
    """One shard of the counts for a day, or for all time."""

    counts = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, period: int | str, shard: int) -> Key["StreetTally"]:
        return cls.at(f"street-tally#{shard}", str(period))


class StreetNote(Item, discriminator="street_note"):
    id = UnicodeAttribute()
    city = UnicodeAttribute()
    text = UnicodeAttribute()
    who = UnicodeAttribute(null=True)
    written_at = Whole()
    hidden = BooleanAttribute(default=False)

    @classmethod
    def key(cls, note_id: str) -> Key["StreetNote"]:
        return cls.at("street-notes", note_id)


class EndingsAlbum(Item, discriminator="endings_album"):
    endings = Packed(frozenset[str], default=frozenset)

    @classmethod
    def key(cls, code_digest: str) -> Key["EndingsAlbum"]:
        return cls.at(f"street-album#{code_digest}")


class StreetFeedback(Item, discriminator="street_feedback"):
    body = UnicodeAttribute()
    sent_at = Whole()
    done = BooleanAttribute(default=False)

    @classmethod
    def key(cls, feedback_id: str) -> Key["StreetFeedback"]:
        return cls.at("street-feedback", feedback_id)
