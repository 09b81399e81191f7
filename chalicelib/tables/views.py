"""What one player is shown of a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from chalicelib.accounts import service as accounts
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.games.rules import Medal
from chalicelib.tables.library import Listing
from chalicelib.tables.models import GameTable, Mode, Sitter, Status
from chalicelib.tables.rules.contract import Cue, TableOutcome, TableState, Told
from chalicelib.tables.settings import TableRules

_COMPUTERS = ("Bolt", "Chip", "Dot", "Fuse")


@dataclass(frozen=True)
class Played:
    """A move that has just been made."""

    number: int
    seat: int
    told: Told
    state: TableState


class TableFrame(Schema):
    """The table after some number of moves, from one seat."""

    number: int
    you: int
    turn: int
    between_hands: bool
    # Its shape is the game's own.
    view: dict[str, Any]
    mover: int | None = None
    told: str = ""
    cue: Cue | None = None


class TableSeat(Schema):
    name: str
    computer: bool
    awaited: bool = False


class TableView(Schema):
    id: str
    game: str
    game_name: str
    how_to: str
    mode: Mode
    status: Status
    version: int
    seats: list[TableSeat]
    is_host: bool
    # Whether the phone must be handed over between turns.
    hands_over: bool
    # Whether both sides move at the same time.
    at_once: bool
    computer_is_next: bool
    frame: TableFrame
    # The moves that this request made, for showing one by one.
    steps: list[TableFrame]
    # Your legal moves: none unless it is your turn.
    moves: list[str]
    deadline: int | None
    outcome: TableOutcome | None
    medal: Medal | None
    paid: int
    coached: bool
    coach_credits: int
    hint: str | None
    can_offer_draw: bool
    draw_offered_by: int | None
    rematch_offered: bool
    now: int


def view(
    work: Work, table: GameTable, player_id: str | None, played: Sequence[Played] = ()
) -> TableView:
    listing, state, seat = table.listing, table.state, table.seat_of(player_id)
    is_shared = table.mode == "pass"

    def seen_from(mover: int) -> int:
        if not is_shared:
            return seat
        # With nothing to hide, a shared board stays one way up.
        return table.holder(mover) if listing.hides else 0

    return TableView(
        id=table.id,
        game=listing.id,
        game_name=listing.name,
        how_to=listing.how_to,
        mode=table.mode,
        status=table.status,
        version=table.version,
        seats=_seats(work, table),
        is_host=table.host in (None, player_id),
        hands_over=is_shared and listing.hides,
        at_once=listing.is_duel,
        computer_is_next=table.computer_is_next,
        frame=still(listing, state, len(table.record.moves), seen_from(state.seat)),
        steps=[step(listing, move, seen_from(move.seat)) for move in played],
        moves=listing.rules.moves(state) if table.may_move(seat) else [],
        deadline=table.deadline,
        outcome=table.outcome,
        medal=table.medal,
        paid=table.paid,
        coached=table.coached,
        coach_credits=TableRules.current().coach_credits,
        hint=table.hint,
        can_offer_draw=listing.drawable and table.mode != "computer",
        draw_offered_by=table.draw_offer,
        rematch_offered=table.rematch is not None,
        now=work.now,
    )


def still(listing: Listing, state: TableState, number: int, seat: int) -> TableFrame:
    seen = listing.rules.view(state, seat).model_dump(mode="json")
    return TableFrame(
        number=number, you=seat, turn=state.seat, between_hands=state.between_hands, view=seen
    )


def step(listing: Listing, move: Played, seat: int) -> TableFrame:
    frame = still(listing, move.state, move.number, seat)
    return frame.but(mover=move.seat, told=move.told.words, cue=move.told.cue)


def against_computers(name: str, seat: int, seats: int) -> list[TableSeat]:
    listed = [TableSeat(name=computer, computer=True) for computer in _COMPUTERS[: seats - 1]]
    listed.insert(seat, TableSeat(name=name, computer=False))
    return listed


def _seats(work: Work, table: GameTable) -> list[TableSeat]:
    if table.mode == "computer":
        return against_computers("You", table.seat_of(table.host), len(table.sitters))
    names = accounts.names_of(work, filter(None, table.players)) if table.mode == "online" else {}

    def name(seat: int, sitter: Sitter) -> str:
        # By seat, so that a stand-in keeps its name when another joins it.
        if sitter.computer:
            return _COMPUTERS[seat - 1]
        if table.mode == "pass":
            return f"Player {seat + 1}"
        return names[sitter.player] if sitter.player else "Open seat"

    return [
        TableSeat(name=name(seat, sitter), computer=sitter.computer, awaited=sitter.awaited)
        for seat, sitter in enumerate(table.sitters)
    ]
