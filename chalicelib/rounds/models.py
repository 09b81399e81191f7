from typing import Literal

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import SHARDS, Item, Key, Packed, Whole
from chalicelib.core.schema import Schema
from chalicelib.ledger.accounts import Account, escrow
from chalicelib.rounds.rules import Role, RoundRules, Standing, district_of

State = Literal["free", "duel", "golden", "out"]


class Roster(Item, discriminator="roster"):
    """One district's count of ghosts. Settlement closes it, so nobody can join behind it."""

    ghosts = Whole(default=0)
    closed = BooleanAttribute(null=True)

    @classmethod
    def key(cls, round_number: int, district: int) -> Key["Roster"]:
        return cls.at(f"round#{round_number}#{district}", "roster")

    @classmethod
    def keys(cls, round_number: int) -> list[Key["Roster"]]:
        return [cls.key(round_number, district) for district in range(SHARDS)]


class Outskirts(Item, discriminator="outskirts"):
    """The tiles that players' houses add to a town. It is written once, before the hunt."""

    tiles = Whole(default=0)

    @classmethod
    def key(cls, round_number: int) -> Key["Outskirts"]:
        return cls.at(f"round#{round_number}", "outskirts")


class Ghost(Item, discriminator="ghost"):
    PREFIX = "ghost#"

    round = Whole()
    player_id = UnicodeAttribute()
    name = UnicodeAttribute()
    # The order in which they joined their district.
    seat = Whole()
    standing = Packed(Standing)
    stake_back = Whole(default=0)
    duel_id = UnicodeAttribute(null=True)
    closed = BooleanAttribute(default=False)
    changed_at = Whole(default=0)

    @classmethod
    def key(cls, round_number: int, player_id: str) -> Key["Ghost"]:
        roster = Roster.key(round_number, district_of(round_number, player_id))
        return cls.at(roster.pk, cls.PREFIX + player_id)

    @property
    def stake(self) -> Account:
        return escrow(f"stake/{self.round}/{self.player_id}", self.player_id)

    @property
    def state(self) -> State:
        rules = RoundRules.of_round(self.round)
        if self.standing.is_golden(rules):
            return "golden"
        if self.standing.is_out(rules):
            return "out"
        return "duel" if self.duel_id else "free"


class Hunter(Item, discriminator="hunter"):
    duels = Whole(default=0)
    wins = Whole(default=0)
    losses = Whole(default=0)
    net = Whole(default=0)
    duel_id = UnicodeAttribute(null=True)
    cooldown_until = Whole(default=0)

    @classmethod
    def key(cls, round_number: int, player_id: str) -> Key["Hunter"]:
        return cls.at(f"player#{player_id}", f"hunter#{round_number}")


class Winner(Item, discriminator="winner"):
    """Written by the duel that earned a share of the pool."""

    PREFIX = "winner#"

    player_id = UnicodeAttribute()
    role = Packed[Role](Role)
    prize = Whole(null=True)

    @classmethod
    def key(cls, round_number: int, player_id: str) -> Key["Winner"]:
        return cls.at(Ghost.key(round_number, player_id).pk, cls.PREFIX + player_id)


class Career(Item, discriminator="career"):
    """A player's record over all rounds, and where to find their latest."""

    games = Whole(default=0)
    ghost_wins = Whole(default=0)
    ghost_losses = Whole(default=0)
    hunter_wins = Whole(default=0)
    hunter_losses = Whole(default=0)
    goldens = Whole(default=0)
    latest_round = Whole(null=True)
    round_before = Whole(null=True)
    latest_duel_id = UnicodeAttribute(null=True)
    queued_round = Whole(null=True)

    @classmethod
    def key(cls, player_id: str) -> Key["Career"]:
        return cls.at(f"player#{player_id}", "career")


class OpenRound(Item, discriminator="open_round"):
    """A round whose timers are set and which is not settled yet."""

    PARTITION = "open-rounds"

    round = Whole()

    @classmethod
    def key(cls, round_number: int) -> Key["OpenRound"]:
        return cls.at(cls.PARTITION, f"{round_number:09d}")


class Payout(Schema):
    pool: int
    winner_count: int
    share: int
    first_winners: dict[str, Role]

    @property
    def burned(self) -> int:
        return self.pool - self.share * self.winner_count


class Settlement(Item, discriminator="settlement"):
    void = BooleanAttribute(default=False)
    # Those whose task for the current step has not finished.
    busy_districts = Packed(frozenset[int], default=frozenset)
    pool_closed = BooleanAttribute(default=False)
    payout = Packed(Payout, null=True)
    settled_at = Whole(null=True)

    @classmethod
    def key(cls, round_number: int) -> Key["Settlement"]:
        return cls.at(f"round#{round_number}", "settlement")
