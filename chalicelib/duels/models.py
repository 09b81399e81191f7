import re
from dataclasses import dataclass
from typing import Self

from pynamodb.attributes import BooleanAttribute

from chalicelib.accounts.models import Player
from chalicelib.core import clock, errors, push
from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.duels.rules import Bout
from chalicelib.ledger.accounts import Account, escrow
from chalicelib.ledger.models import Purse
from chalicelib.rounds.models import Career, Ghost, Hunter
from chalicelib.rounds.rules import Role

KEPT_SECONDS = 30 * clock.DAY
_ID = re.compile(r"([0-9]{1,7})-([a-z0-9]+)-([a-z0-9]+)-([0-9]{1,5})")


@dataclass(frozen=True)
class DuelId:
    """Names everyone in a duel, so that one round trip can fetch all that a throw may change."""

    round: int
    ghost: str
    hunter: str
    # Counts the hunter's duels in this round.
    number: int

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = _ID.fullmatch(text)
        if parts is None:
            raise errors.not_found("duel")
        return cls(int(parts[1]), parts[2], parts[3], int(parts[4]))

    def __str__(self) -> str:
        return f"{self.round}-{self.ghost}-{self.hunter}-{self.number}"

    @property
    def players(self) -> dict[Role, str]:
        return {"ghost": self.ghost, "hunter": self.hunter}

    @property
    def fee(self) -> Account:
        return escrow(f"fee/{self}", self.hunter)

    @property
    def ghost_key(self) -> Key[Ghost]:
        return Ghost.key(self.round, self.ghost)

    @property
    def hunter_key(self) -> Key[Hunter]:
        return Hunter.key(self.round, self.hunter)

    def related_keys(self) -> list[Key[Item]]:
        both = (self.ghost, self.hunter)
        kinds = (Player.key, Career.key, Purse.of, push.Sockets.key)
        theirs = [key(player_id) for key in kinds for player_id in both]
        return [self.ghost_key, self.hunter_key, *theirs]


class StoredDuel(Item, discriminator="duel"):
    bout = Packed(Bout)
    version = Whole(default=0)
    # What the duel did to each side's holdings.
    gains = Packed(dict[Role, int], default=dict)
    # The earliest timer that is set for it.
    timer_at = Whole(default=0)
    # The hunter spent a pass, so no fee is held.
    is_free = BooleanAttribute(default=False)

    @classmethod
    def key(cls, duel_id: DuelId) -> Key["StoredDuel"]:
        return cls.at(f"duel#{duel_id}")

    @property
    def id(self) -> DuelId:
        return DuelId.parse(self.pk.removeprefix("duel#"))
