from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core import chance, clock
from chalicelib.core.items import SHARDS, Item, Key, Packed, Whole
from chalicelib.ledger.accounts import Account, escrow, fund
from chalicelib.sports.rules.fixtures import Fixture, Pick
from chalicelib.sports.rules.pot import SportPot

KEPT_SECONDS = 30 * clock.DAY
BOOKS = "sport-books"


def shard_of(player_id: str) -> int:
    return chance.scatter(player_id) % SHARDS


def pot_fund(fixture: Fixture) -> Account:
    """Where lost stakes wait for the winners. Placing a bet never touches it."""
    return fund(f"bets/{fixture.id}")


class Fan(Item, discriminator="sport_fan"):
    """Every bet saves this item, which is what makes the limits hold under parallel requests."""

    day = Whole(default=0)
    bet_that_day = Whole(default=0)
    excluded_until = Whole(default=0)
    # Match ids, oldest first.
    bets = Packed(tuple[str, ...], default=tuple)
    tickets = Packed(tuple[str, ...], default=tuple)

    @classmethod
    def key(cls, player_id: str) -> Key["Fan"]:
        return cls.at(f"player#{player_id}", "sport")

    def bet_on(self, day: int) -> int:
        return self.bet_that_day if day == self.day else 0


class Bet(Item, discriminator="sport_bet"):
    """All that one player has on one match."""

    match = UnicodeAttribute()
    pick: Packed[Pick] = Packed(Pick)
    stake = Whole(default=0)
    # Its player left, so the stake is already in the pot's fund.
    abandoned = BooleanAttribute(default=False)
    payout = Whole(null=True)

    @staticmethod
    def partition(match: str, shard: int) -> str:
        return f"bets#{match}#{shard}"

    @classmethod
    def key(cls, match: str, player_id: str) -> Key["Bet"]:
        return cls.at(cls.partition(match, shard_of(player_id)), player_id)

    @property
    def player(self) -> str:
        return self.sk

    @property
    def escrow(self) -> Account:
        return escrow(f"bet/{self.match}/{self.player}", self.player)


class PotShard(Item, discriminator="sport_pot_shard"):
    """The stakes of one partition of bets, summed for the live odds."""

    home = Whole(default=0)
    draw = Whole(default=0)
    away = Whole(default=0)
    closed = BooleanAttribute(null=True)

    @classmethod
    def key(cls, fixture: Fixture, shard: int) -> Key["PotShard"]:
        return cls.at(f"bet-pot#{fixture.id}#{shard}")

    @classmethod
    def keys(cls, fixture: Fixture) -> list[Key["PotShard"]]:
        return [cls.key(fixture, shard) for shard in range(SHARDS)]

    @property
    def stakes(self) -> dict[Pick, int]:
        return {"home": self.home, "draw": self.draw, "away": self.away}


class Book(Item, discriminator="sport_book"):
    """A match's result, fixed once so that every batch of its payout agrees."""

    match = UnicodeAttribute()
    winner: Packed[Pick] = Packed(Pick)
    pot = Packed(SportPot, null=True)
    # Known once the last bet is paid.
    to_pool = Whole(null=True)

    @classmethod
    def key(cls, fixture: Fixture) -> Key["Book"]:
        return cls.at(BOOKS, f"{fixture.starts_at:011d}#{fixture.id}")
