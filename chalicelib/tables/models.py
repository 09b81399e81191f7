from typing import Literal

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema
from chalicelib.games.rules import Medal
from chalicelib.tables import library
from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.record import GameRecord
from chalicelib.tables.rules.contract import TableOutcome, TableState

Mode = Literal["computer", "pass", "online"]
Status = Literal["waiting", "playing", "over", "called_off"]


class Sitter(Schema):
    # None for a computer, a visitor, a guest on the host's phone, or a seat that is still open.
    player: str | None = None
    # With a player too, the computer is standing in for someone who has left.
    computer: bool = False
    # The table is waiting for this player to accept, or for anyone to take the seat.
    awaited: bool = False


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
    # The seat whose offer of a draw stands.
    draw_offer = Whole(null=True)
    # Whether strangers may sit down.
    is_open = BooleanAttribute(default=False)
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
    def people(self) -> list[int]:
        """The seats that no computer plays."""
        return [seat for seat, sitter in enumerate(self.sitters) if not sitter.computer]

    @property
    def computer_is_next(self) -> bool:
        if self.status != "playing":
            return False
        state = self.state
        return self.sitters[state.seat].computer and not state.between_hands

    def seat_of(self, player_id: str | None) -> int:
        """The seat that this caller plays now."""
        if self.mode == "pass":
            return self.holder(self.state.seat)
        return self.players.index(player_id) if self.host else self.people[0]

    def holder(self, mover: int) -> int:
        """Who has a shared phone: the mover, or during a computer's turn the next person."""
        return min(self.people, key=lambda seat: (seat - mover) % len(self.sitters))

    def may_move(self, seat: int) -> bool:
        is_in_play = self.status == "playing" and seat in self.people
        return is_in_play and self.listing.rules.may_move(self.state, seat)


class OpenSeat(Item, discriminator="open_seat"):
    """Lists a table at which anyone may sit."""

    PARTITION = "open-seats"

    table_id = UnicodeAttribute()
    game = UnicodeAttribute()
    host = UnicodeAttribute()
    seats = Whole()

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
