from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema


class DailyTally(Item):
    """A count that starts again at midnight UTC."""

    day = Whole(default=0)
    total = Whole(default=0)

    def on(self, day: int) -> int:
        # A request that began before midnight can commit after one that began later. It must
        # not turn the day back, so it counts against the new one.
        return self.total if self.day >= day else 0

    def add(self, day: int, amount: int) -> None:
        self.total = self.on(day) + amount
        self.day = max(self.day, day)


class GiftsGiven(DailyTally, discriminator="gifts_given"):
    @classmethod
    def key(cls, player_id: str) -> Key["GiftsGiven"]:
        return cls.at(f"player#{player_id}", "gifts_given")


class BalloonsPopped(DailyTally, discriminator="balloons_popped"):
    # None until the player has popped their first.
    last_popped_at = Whole(null=True)

    @classmethod
    def key(cls, player_id: str) -> Key["BalloonsPopped"]:
        return cls.at(f"player#{player_id}", "balloons")


class BudgetPot(Schema):
    id: str
    name: str
    goal: int | None
    amount: int = 0


class BudgetPots(Item, discriminator="budget_pots"):
    """Saved with every posting to a pot, so each `amount` is that of its ledger account."""

    by_id = Packed(dict[str, BudgetPot], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["BudgetPots"]:
        return cls.at(f"player#{player_id}", "pots")
