"""Getting a game started: new tables, open seats, invitations and rematches."""

from pydantic import Field

from chalicelib.accounts import service as accounts
from chalicelib.core import chance, errors, push
from chalicelib.core import table as store
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.games import challenges
from chalicelib.social import blocks
from chalicelib.tables import library, playing, views
from chalicelib.tables.library import Listing
from chalicelib.tables.models import GameTable, LatestTable, Mode, OpenSeat, Sitter
from chalicelib.tables.record import GameRecord
from chalicelib.tables.rules.contract import Strength
from chalicelib.tables.settings import TableRules
from chalicelib.tables.views import TableView

_MOST_LISTED = 20


class NewTable(Schema):
    game: Id
    mode: Mode
    seats: int = Field(2, ge=2, le=4)
    strength: Strength = Strength.EASY
    # An online game is always timed.
    timed: bool = False
    # Online, the player to invite. Without one, anyone may take the seat.
    to: Id | None = None


class WaitingHost(Schema):
    table: str
    game: str
    game_name: str
    id: str
    name: str


def open_table(work: Work, player_id: str | None, wish: NewTable) -> TableView:
    _require_possible(library.find(wish.game), player_id, wish)
    if player_id and wish.to:
        challenges.require_together(work, player_id, wish.to)
    other = Sitter(player=wish.to, computer=wish.mode == "computer")
    table = _lay(work, player_id, wish, (Sitter(player=player_id), *[other] * (wish.seats - 1)))
    if wish.to:
        push.send(work, wish.to, "table_invitation", views.view(work, table, wish.to))
    elif wish.mode == "online":
        listed = OpenSeat.key(table).new(table_id=table.id, game=table.game, host=player_id)
        listed.expires_at = table.deadline
        work.save(listed)
    return views.view(work, table, player_id)


def sit_down(work: Work, player_id: str, table_id: str) -> TableView:
    """Take an open seat, or accept an invitation."""
    table = playing.load(work, table_id)
    if player_id == table.host:
        return views.view(work, table, player_id)
    if table.status != "waiting" or not {None, player_id} & set(table.players):
        raise Refusal("seat_gone", "That seat is no longer free.")
    blocks.require_contact(work, player_id, table.host)
    playing.unlist(work, table)
    table.sitters = tuple(Sitter(player=who or player_id) for who in table.players)
    table.status = "playing"
    playing.start_timer(work, table)
    _remember(work, player_id, table)
    playing.store(work, table)
    return views.view(work, table, player_id)


def rematch(work: Work, player_id: str | None, table_id: str) -> TableView:
    """Online, the first to ask offers it and the second accepts."""
    old = playing.own(work, player_id, table_id)
    if old.status != "over":
        raise Refusal("not_over", "Finish this game first.")
    if player_id and old.rematch:
        return sit_down(work, player_id, old.rematch)
    sitters = old.sitters
    # On a board the first move is an edge, so it passes on.
    if old.listing.category == "Board" and old.mode != "pass":
        sitters = (*sitters[1:], sitters[0])
    wish = NewTable(game=old.game, mode=old.mode, strength=old.strength, timed=old.timed)
    host = player_id if old.host else None
    table = _lay(work, host, wish, sitters)
    if old.mode == "online":
        old.rematch = table.id
        playing.store(work, old)
    return views.view(work, table, player_id)


def unfinished(work: Work, player_id: str, game_id: str) -> GameTable | None:
    latest = work.get(LatestTable.key(player_id, game_id))
    if latest is None or work.get(GameTable.key(latest.table_id)) is None:
        return None
    table = playing.load(work, latest.table_id)
    return table if table.status in ("waiting", "playing") else None


def waiting_hosts(work: Work) -> list[WaitingHost]:
    newest = store.page(OpenSeat, OpenSeat.PARTITION, limit=_MOST_LISTED, backwards=True).items
    seats = [seat for seat in newest if seat.expires_at > work.now]
    names = accounts.names_of(work, (seat.host for seat in seats))
    return [
        WaitingHost(
            table=seat.table_id,
            game=seat.game,
            game_name=library.find(seat.game).name,
            id=seat.host,
            name=names[seat.host],
        )
        for seat in seats
    ]


def _require_possible(listing: Listing, player_id: str | None, wish: NewTable) -> None:
    is_online = wish.mode == "online"
    most_seats = 2 if is_online else listing.most_seats
    if is_online and player_id is None:
        raise Refusal("sign_in", "Sign in to play online.", 401)
    if wish.seats > most_seats:
        raise errors.invalid("too_many_seats", f"That table seats {most_seats} at most.")
    if wish.to and not is_online:
        raise errors.invalid("not_online", "Only an online game takes an invitation.")
    if listing.is_duel and not wish.to:
        raise errors.invalid("needs_opponent", "Pick someone in the room to duel.")


def _lay(work: Work, host: str | None, wish: NewTable, sitters: tuple[Sitter, ...]) -> GameTable:
    record = GameRecord(seats=len(sitters), seed=chance.dice().getrandbits(128))
    state = library.find(wish.game).rules.setup(record.seats, record.dice())
    is_online = wish.mode == "online"
    table_id = chance.new_id(20)
    table = GameTable.key(table_id).new(
        id=table_id,
        game=wish.game,
        mode=wish.mode,
        status="waiting" if is_online else "playing",
        host=host,
        sitters=sitters,
        strength=wish.strength,
        timed=wish.timed or is_online,
        record=record,
        stored_state=state.model_dump_json(),
    )
    if is_online:
        table.deadline = work.now + TableRules.current().wait_seconds
    else:
        playing.start_timer(work, table)
    if host:
        _remember(work, host, table)
    playing.store(work, table)
    return table


def _remember(work: Work, player_id: str, table: GameTable) -> None:
    """A player waits at one table of a game at most, so nobody can fill the list of seats."""
    earlier = unfinished(work, player_id, table.game)
    if earlier and earlier.status == "waiting":
        playing.call_off(work, earlier)
    latest = work.get_or_new(LatestTable.key(player_id, table.game))
    latest.table_id = table.id
    work.save(latest)
