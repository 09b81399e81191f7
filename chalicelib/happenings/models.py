from chalicelib.core.items import Item, Key, Packed
from chalicelib.wallet.models import DailyTally


class EventTakers(Item, discriminator="event_takers"):
    """Who took an event's grabs, in order. It is written at most ten times, however many race."""

    player_ids = Packed(list[str], default=list)

    @classmethod
    def key(cls, showing_id: str) -> Key["EventTakers"]:
        return cls.at(f"event#{showing_id}")


class Sightings(DailyTally, discriminator="sightings"):
    """The latest events that a player has watched. The tally is of the day's grabs."""

    watched = Packed(list[str], default=list)

    @classmethod
    def key(cls, player_id: str) -> Key["Sightings"]:
        return cls.at(f"player#{player_id}", "sightings")
