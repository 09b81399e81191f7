from chalicelib.core.items import Key, Packed, Whole
from chalicelib.core.schema import Schema
from chalicelib.duels.rules import Throw
from chalicelib.quests.rules import Offered, SpecialMove, Undertaking, all_quests
from chalicelib.wallet.models import DailyTally


class Tell(Schema):
    """What a hint showed."""

    ghost: str
    round: int
    throws: tuple[Throw, ...]


class QuestLog(DailyTally, discriminator="quest_log"):
    """Everything about a player's quests and moves. The tally is of the day's quests taken on."""

    offered = Packed(Offered, null=True)
    taken = Packed(Undertaking, null=True)
    finished = Packed(dict[str, int], default=dict)
    # Thefts and hints. The other moves are passes, which are spent for the player.
    moves = Packed(dict[SpecialMove, int], default=dict)
    tell = Packed(Tell, null=True)
    # The player's own throws in finished duels, oldest first: what a hint about them shows.
    throws = Packed(list[Throw], default=list)
    safe_until = Whole(default=0)
    sat_at = Whole(default=0)

    @classmethod
    def key(cls, player_id: str) -> Key["QuestLog"]:
        return cls.at(f"player#{player_id}", "quests")

    def offer_at(self, now: int) -> Offered | None:
        offered = self.offered
        return (
            offered if offered and offered.quest in all_quests() and now < offered.ends_at else None
        )

    def quest_at(self, now: int) -> Undertaking | None:
        taken = self.taken
        return taken if taken and taken.quest in all_quests() and now < taken.ends_at else None
