from pydantic import Field

from chalicelib.accounts.models import Player
from chalicelib.accounts.sessions import MaybeSignedIn, SignedIn
from chalicelib.core import clock
from chalicelib.core.limits import Limit
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.tables import invitations, library, playing, rewards, seating, views
from chalicelib.tables.invitations import WaitingInvitation
from chalicelib.tables.rewards import TableReplay
from chalicelib.tables.seating import NewTable, WaitingHost
from chalicelib.tables.views import TableView

_NEW_TABLES = Limit("new_table", 60, 10 * clock.MINUTE)
# Thinking is the costly part, and visitors can ask for it.
_COMPUTER_TURNS = Limit("computer_turn", 600, 10 * clock.MINUTE)


class TableMove(Schema):
    # How many moves you have seen, so that a stale tab cannot play into a new position.
    number: int = Field(ge=0, le=100_000)
    move: str = Field(max_length=64)


class TableLobby(Schema):
    most_seats: int
    skill_counts: bool
    waiting: list[WaitingHost]


class UnfinishedTable(Schema):
    table: TableView | None


@route("GET", "/api/public/table-games/{id}", cache_seconds=3)
def read_lobby(work: Work, id: Id) -> TableLobby:
    """How a table game can be set up, and who is waiting for an opponent at any game."""
    listing = library.find(id)
    return TableLobby(
        most_seats=listing.most_seats,
        skill_counts=listing.skill_counts,
        waiting=seating.waiting_hosts(work),
    )


@route("GET", "/api/public/table-games/{id}/replay", cache_seconds=60)
def read_table_replay(work: Work, id: Id) -> TableReplay:
    """The best win of the player at the top of a table game's board."""
    return rewards.best_of_all(work, library.find(id))


@route("GET", "/api/table-games/{id}/unfinished")
def read_unfinished(work: Work, player: SignedIn, id: Id) -> UnfinishedTable:
    """The game that you last sat down to, unless it is over."""
    table = seating.unfinished(work, player.id, library.find(id).id)
    return UnfinishedTable(table=views.view(work, table, player.id) if table else None)


@route("GET", "/api/invitations")
def read_invitation(work: Work, player: SignedIn) -> WaitingInvitation:
    """The latest table or challenge that you were asked to, while it waits for your answer."""
    return invitations.waiting(work, player.id)


@route("POST", "/api/tables", status=201, limit=_NEW_TABLES)
def open_table(work: Work, player: MaybeSignedIn, body: NewTable) -> TableView:
    """Start a table game. Visitors play the computer or pass and play, without rewards."""
    return seating.open_table(work, _id(player), body)


@route("GET", "/api/tables/{id}")
def read_table(work: Work, player: MaybeSignedIn, id: Id) -> TableView:
    """Your view of a table."""
    return views.view(work, playing.own(work, _id(player), id), _id(player))


@route("POST", "/api/tables/{id}/seats")
def sit_down(work: Work, player: SignedIn, id: Id, body: Empty) -> TableView:
    """Take an open seat, or accept an invitation."""
    return seating.sit_down(work, player.id, id)


@route("POST", "/api/tables/{id}/start")
def start_table(work: Work, player: SignedIn, id: Id, body: Empty) -> TableView:
    """Start your online table before it is full, with computers in the empty seats."""
    return seating.start_now(work, player.id, id)


@route("POST", "/api/tables/{id}/moves")
def make_move(work: Work, player: MaybeSignedIn, id: Id, body: TableMove) -> TableView:
    """Play one of the moves that your view lists, or in hold'em a raise between two of them."""
    return playing.move(work, _id(player), id, body.number, body.move)


@route("POST", "/api/tables/{id}/computer-moves", limit=_COMPUTER_TURNS)
def let_computer_move(work: Work, player: MaybeSignedIn, id: Id, body: Empty) -> TableView:
    """Have the computer play, if it is its turn."""
    return playing.let_computer_move(work, _id(player), id)


@route("POST", "/api/tables/{id}/hints")
def ask_coach(work: Work, player: SignedIn, id: Id, body: Empty) -> TableView:
    """Pay arcade credits for a suggested move. The game then earns no medal."""
    return playing.coach(work, player.id, id)


@route("POST", "/api/tables/{id}/resign")
def resign(work: Work, player: MaybeSignedIn, id: Id, body: Empty) -> TableView:
    """Give up a game, stop waiting for one, or decline an invitation."""
    return seating.leave(work, _id(player), id)


@route("POST", "/api/tables/{id}/draw")
def offer_draw(work: Work, player: MaybeSignedIn, id: Id, body: Empty) -> TableView:
    """Offer a draw, or accept the other side's offer."""
    return playing.offer_draw(work, _id(player), id)


@route("POST", "/api/tables/{id}/rematch", limit=_NEW_TABLES)
def rematch(work: Work, player: MaybeSignedIn, id: Id, body: Empty) -> TableView:
    """Play again with the same people and settings. The reply is the new table."""
    return seating.rematch(work, _id(player), id)


def _id(player: Player | None) -> str | None:
    return player.id if player else None
