from typing import Literal

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema
from chalicelib.games.rules import Medal
from chalicelib.tables import library
from chalicelib.tables.record import GameRecord
from chalicelib.tables.rules.contract import Strength, TableOutcome, TableState

Mode = Literal["computer", "pass", "online"]
Status = Literal["waiting", "playing", "over", "called_off"]


class Sitter(Schema):
    # None for a computer, a visitor, a guest on the host's phone, or a seat that is still open.
    player: str | None = None
    computer: bool = False


class GameTable(Item, discriminator="game_table"):
    id = UnicodeAttribute()
    game = UnicodeAttribute()
    mode = Packed[Mode](Mode)
    status = Packed[Status](Status)
    # None at a visitor's table, where knowing the id is what lets you play.
    host = UnicodeAttribute(null=True)
    sitters = Packed(tuple[Sitter, ...])
    strength = Packed(Strength)
    timed = BooleanAttribute()
    record = Packed(GameRecord)
    stored_state = UnicodeAttribute()
    version = Whole(default=0)
    # When the move, or the wait for an opponent, runs out.
    deadline = Whole(null=True)
    # Whether a task is on its way to look at the deadline.
    watched = BooleanAttribute(default=False)
    outcome = Packed(TableOutcome, null=True)
    coached = BooleanAttribute(default=False)
    hint = UnicodeAttribute(null=True)
    medal = Packed[Medal](Medal, null=True)
    paid = Whole(default=0)
    rematch = UnicodeAttribute(null=True)

    @classmethod
    def key(cls, table_id: str) -> Key["GameTable"]:
        return cls.at(f"table#{table_id}")

    @property
    def listing(self) -> library.Listing:
        return library.find(self.game)

    @property
    def state(self) -> TableState:
        state: TableState = self.listing.rules.state_type.model_validate_json(self.stored_state)
        return state

    @property
    def players(self) -> list[str | None]:
        return [sitter.player for sitter in self.sitters]

    @property
    def computer_is_next(self) -> bool:
        return self.status == "playing" and self.sitters[self.state.seat].computer

    def seat_of(self, player_id: str | None) -> int:
        """The seat that this caller plays now. On a shared phone, whichever is to move."""
        if self.mode == "pass":
            return self.state.seat
        return self.sitters.index(Sitter(player=player_id if self.host else None))


class OpenSeat(Item, discriminator="open_seat"):
    """Lists a table at which anyone may sit."""

    PARTITION = "open-seats"

    table_id = UnicodeAttribute()
    game = UnicodeAttribute()
    host = UnicodeAttribute()

    @classmethod
    def key(cls, table: GameTable) -> Key["OpenSeat"]:
        return cls.at(cls.PARTITION, f"{table.deadline:011d}#{table.id}")


class LatestTable(Item, discriminator="latest_table"):
    """Where a player last sat down to a game, so that any device can resume it."""

    table_id = UnicodeAttribute()

    @classmethod
    def key(cls, player_id: str, game_id: str) -> Key["LatestTable"]:
        return cls.at(f"player#{player_id}", f"table#{game_id}")


class BestWin(Item, discriminator="best_table_win"):
    points = Whole(default=0)
    seat = Whole()
    record = Packed(GameRecord)

    @classmethod
    def key(cls, player_id: str, game_id: str) -> Key["BestWin"]:
        return cls.at(f"player#{player_id}", f"table-win#{game_id}")
