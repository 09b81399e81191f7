"""Getting a game started: new tables, open seats, invitations and rematches."""

from pydantic import Field

from chalicelib.accounts import service as accounts
from chalicelib.core import chance, errors, push
from chalicelib.core import table as store
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Id, Schema
from chalicelib.core.work import Work
from chalicelib.games import challenges
from chalicelib.games.models import Invitation
from chalicelib.social import blocks
from chalicelib.tables import library, playing, views
from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.library import Listing
from chalicelib.tables.models import GameTable, LatestTable, Mode, OpenSeat, Sitter
from chalicelib.tables.record import GameRecord
from chalicelib.tables.rules.contract import replaced
from chalicelib.tables.settings import TableRules
from chalicelib.tables.views import TableView

_MOST_LISTED = 20
_STAND_IN = Strength.FAIR


class NewTable(Schema):
    game: Id
    mode: Mode
    seats: int = Field(2, ge=2, le=4)
    strength: Strength = Strength.EASY
    # An online game is always timed.
    timed: bool = False
    # Online, the player to invite. Without one, anyone may take a seat.
    to: Id | None = None


class WaitingHost(Schema):
    table: str
    game: str
    game_name: str
    id: str
    name: str
    seats: int


def open_table(work: Work, player_id: str | None, wish: NewTable) -> TableView:
    _require_possible(library.find(wish.game), player_id, wish)
    if player_id and wish.to:
        challenges.require_together(work, player_id, wish.to)
    other = Sitter(player=wish.to, computer=wish.mode == "computer", awaited=wish.mode == "online")
    table = _lay(work, player_id, wish, (Sitter(player=player_id), *[other] * (wish.seats - 1)))
    if wish.to:
        work.overwrite(Invitation.key(wish.to).new(table_id=table.id, expires_at=table.deadline))
        push.send(work, wish.to, "table_invitation", views.view(work, table, wish.to))
    elif table.is_open:
        listed = OpenSeat.key(table).new(
            table_id=table.id, game=table.game, host=player_id, seats=wish.seats
        )
        listed.expires_at = table.deadline
        work.save(listed)
    return views.view(work, table, player_id)


def sit_down(work: Work, player_id: str, table_id: str) -> TableView:
    """Take an open seat, or accept an invitation."""
    table = playing.load(work, table_id)
    if Sitter(player=player_id) in table.sitters:
        return views.view(work, table, player_id)
    free = [
        seat
        for seat, sitter in enumerate(table.sitters)
        if sitter.awaited and sitter.player in (None, player_id)
    ]
    if table.status != "waiting" or not free:
        raise Refusal("seat_gone", "That seat is no longer free.")
    for other in filter(None, table.players):
        if other != player_id:
            blocks.require_contact(work, player_id, other)
    table.sitters = replaced(table.sitters, free[0], Sitter(player=player_id))
    _remember(work, player_id, table)
    _start_if_full(work, table)
    if table.is_open and not any(sitter.awaited for sitter in table.sitters):
        # Whoever has waited may have closed the table meanwhile, and the turn timer is running.
        for other in set(filter(None, table.players)) - {player_id}:
            push.notify(work, other, f"Your game of {table.listing.name} has begun.")
    return views.view(work, table, player_id)


def start_now(work: Work, player_id: str, table_id: str) -> TableView:
    """Stop waiting for a full table: computers take the seats that are left."""
    table = playing.own(work, player_id, table_id)
    if table.status == "waiting":
        if player_id != table.host:
            raise Refusal("not_host", "Only the player who opened the table can start it.", 403)
        if sum(not table.sitters[seat].awaited for seat in table.people) < 2:
            raise Refusal("nobody_yet", "Wait for one other player first.")
        table.sitters = tuple(
            Sitter(computer=True) if each.awaited else each for each in table.sitters
        )
        _start_if_full(work, table)
    return views.view(work, table, player_id)


def leave(work: Work, player_id: str | None, table_id: str) -> TableView:
    """Resign, or before the game starts, withdraw or decline."""
    table = playing.own(work, player_id, table_id)
    if table.status != "waiting":
        return playing.resign(work, table, player_id)
    # Taken first, since afterwards this player may have no seat to see it from.
    last_look = views.view(work, table, player_id)
    _withdraw(work, table, player_id)
    return last_look.but(status="called_off", deadline=None, version=table.version)


def rematch(work: Work, player_id: str | None, table_id: str) -> TableView:
    """Online, the first to ask offers it, and it starts when the others have accepted."""
    old = playing.own(work, player_id, table_id)
    if old.status != "over":
        raise Refusal("not_over", "Finish this game first.")
    if player_id and old.rematch and playing.load(work, old.rematch).status != "called_off":
        return sit_down(work, player_id, old.rematch)
    sitters = tuple(_back_again(old, sitter, player_id) for sitter in old.sitters)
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


def _back_again(old: GameTable, sitter: Sitter, asker: str | None) -> Sitter:
    if old.mode == "pass":
        return sitter.but(computer=False)
    if old.mode == "online" and sitter.player:
        return Sitter(player=sitter.player, awaited=sitter.player != asker)
    return sitter


def unfinished(work: Work, player_id: str, game_id: str) -> GameTable | None:
    latest = work.get(LatestTable.key(player_id, game_id))
    if latest is None or work.get(GameTable.key(latest.table_id)) is None:
        return None
    table = playing.load(work, latest.table_id)
    if table.status not in ("waiting", "playing") or player_id not in table.players:
        return None
    return table if table.seat_of(player_id) in table.people else None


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
            seats=seat.seats,
        )
        for seat in seats
    ]


def _require_possible(listing: Listing, player_id: str | None, wish: NewTable) -> None:
    is_online = wish.mode == "online"
    most_seats = 2 if wish.to else listing.most_seats
    if is_online and player_id is None:
        raise Refusal("sign_in", "Sign in to play online.", 401)
    if wish.seats > most_seats:
        raise errors.invalid("too_many_seats", f"That table seats {most_seats} at most.")
    if wish.to and not is_online:
        raise errors.invalid("not_online", "Only an online game takes an invitation.")
    if listing.is_duel and not wish.to:
        raise errors.invalid("needs_opponent", "Pick someone in the room to duel.")


def _lay(work: Work, host: str | None, wish: NewTable, sitters: tuple[Sitter, ...]) -> GameTable:
    is_online = wish.mode == "online"
    table_id = chance.new_id(20)
    table = GameTable.key(table_id).new(
        id=table_id,
        game=wish.game,
        mode=wish.mode,
        status="waiting" if is_online else "playing",
        host=host,
        sitters=sitters,
        is_open=any(sitter.awaited and not sitter.player for sitter in sitters),
        strength=wish.strength if wish.mode == "computer" else _STAND_IN,
        timed=wish.timed or is_online,
    )
    _deal(table)
    if is_online:
        table.deadline = work.now + TableRules.current().wait_seconds
    else:
        playing.start_timer(work, table)
    if host:
        _remember(work, host, table)
    playing.store(work, table)
    return table


def _deal(table: GameTable) -> None:
    table.record = GameRecord(seats=len(table.sitters), seed=chance.dice().getrandbits(128))
    state = table.listing.rules.setup(table.record.seats, table.record.dice())
    table.stored_state = state.model_dump_json()


def _start_if_full(work: Work, table: GameTable) -> None:
    if not any(sitter.awaited for sitter in table.sitters):
        playing.unlist(work, table)
        # Afresh, since whoever sat and left again has seen one of the hands.
        _deal(table)
        table.status = "playing"
        playing.start_timer(work, table)
    playing.store(work, table)


def _withdraw(work: Work, table: GameTable, player_id: str | None) -> None:
    if player_id == table.host or not (table.is_open or len(table.people) > 2):
        playing.call_off(work, table)
        return
    vacated = Sitter(awaited=True) if table.is_open else Sitter(computer=True)
    table.sitters = replaced(table.sitters, table.seat_of(player_id), vacated)
    _start_if_full(work, table)


def _remember(work: Work, player_id: str, table: GameTable) -> None:
    """A player waits at one table of a game at most, so nobody can fill the list of seats."""
    earlier = unfinished(work, player_id, table.game)
    if earlier and earlier.status == "waiting" and earlier.id != table.id:
        _withdraw(work, earlier, player_id)
    latest = work.get_or_new(LatestTable.key(player_id, table.game))
    latest.table_id = table.id
    work.save(latest)
