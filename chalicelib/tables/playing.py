"""A game in progress: moves, the computer's turns, the coach, leaving and the turn timer."""

from collections.abc import Sequence
from random import Random

from chalicelib.core import chance, clock, errors, push, tasks
from chalicelib.core.errors import CountedRefusal, Refusal
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREDITS_BURNED, Move, Reason, credits_of
from chalicelib.tables import rewards, views
from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.models import GameTable, OpenSeat
from chalicelib.tables.rules.contract import DEAL, TableOutcome, drawn, replaced
from chalicelib.tables.settings import TableRules
from chalicelib.tables.views import Played, TableView

COACH = Reason("coach", paid="The coach, in {about}")
KEPT_SECONDS = 7 * clock.DAY
_MOST_COMPUTER_MOVES = 12


class WatchTable(tasks.Task):
    table_id: str


def load(work: Work, table_id: str) -> GameTable:
    """The table as it stands now: a deadline that has passed has had its effect."""
    table = work.need(GameTable.key(table_id), "table")
    if table.deadline is not None and work.now >= table.deadline:
        if table.status == "waiting":
            call_off(work, table)
        else:
            _time_out(work, table)
    return table


def own(work: Work, player_id: str | None, table_id: str) -> GameTable:
    table = load(work, table_id)
    if table.host and (player_id is None or player_id not in table.players):
        raise errors.not_found("table")
    return table


def move(work: Work, player_id: str | None, table_id: str, number: int, choice: str) -> TableView:
    table = _at_own_turn(work, player_id, table_id)
    rules, state = table.listing.rules, table.state
    if not 0 <= len(table.record.moves) - number <= rules.moves_alongside(state):
        raise Refusal("moved_on", "The game has moved on since you looked.")
    if not rules.allows(state, choice):
        raise errors.invalid("illegal_move", "That move is not allowed here.")
    played = [_make(work, table, table.seat_of(player_id), choice)]
    store(work, table, played)
    return views.view(work, table, player_id, played)


def let_computer_move(work: Work, player_id: str | None, table_id: str) -> TableView:
    """A request of its own, so that a player sees their move land while the computer thinks."""
    table = own(work, player_id, table_id)
    played: list[Played] = []
    while table.computer_is_next and len(played) < _MOST_COMPUTER_MOVES:
        played.append(_make(work, table, table.state.seat, _think(table, table.strength)))
    if played:
        store(work, table, played)
    return views.view(work, table, player_id, played)


def coach(work: Work, player_id: str, table_id: str) -> TableView:
    table = _at_own_turn(work, player_id, table_id)
    if table.mode != "computer":
        raise Refusal("no_coach", "The coach only helps against the computer.")
    if len(table.listing.rules.moves(table.state)) == 1:
        raise Refusal("no_choice", "You have only one move, so keep your credits.")
    if table.hint is None:
        price = TableRules.current().coach_credits
        fee = Move(credits_of(player_id), CREDITS_BURNED, price, COACH, table.listing.name)
        ledger.post(work, f"coach/{table.id}/{len(table.record.moves)}", fee)
        table.hint, table.coached = _think(table, Strength.HARD), True
        store(work, table)
    return views.view(work, table, player_id)


def resign(work: Work, table: GameTable, player_id: str | None) -> TableView:
    seat = table.seat_of(player_id)
    if table.status == "playing" and seat in table.people:
        _forfeit(work, table, seat, "By resignation")
    return views.view(work, table, player_id)


def offer_draw(work: Work, player_id: str | None, table_id: str) -> TableView:
    """The first to ask offers it, and the second accepts. On one phone, both have agreed."""
    table = _in_progress(work, player_id, table_id)
    if not table.listing.drawable or table.mode == "computer":
        raise Refusal("no_draw", "This game has to be played out.")
    seat = table.seat_of(player_id)
    if table.mode == "pass" or table.draw_offer == 1 - seat:
        _end(work, table, drawn("By agreement"))
    elif table.draw_offer is None:
        table.draw_offer = seat
        store(work, table)
    return views.view(work, table, player_id)


def call_off(work: Work, table: GameTable) -> None:
    unlist(work, table)
    table.status, table.deadline = "called_off", None
    store(work, table)


def unlist(work: Work, table: GameTable) -> None:
    if listed := work.get(OpenSeat.key(table)):
        work.delete(listed)


def start_timer(work: Work, table: GameTable) -> None:
    is_running = table.timed and table.status == "playing" and not table.computer_is_next
    table.deadline = work.now + TableRules.current().turn_seconds if is_running else None


def store(work: Work, table: GameTable, played: Sequence[Played] = ()) -> None:
    table.version += 1
    table.expires_at = work.now + KEPT_SECONDS
    _watch(work, table)
    work.save(table)
    if table.mode == "online":
        for player_id in filter(None, table.players):
            push.send(work, player_id, "table", views.view(work, table, player_id, played))


@tasks.handler
def watch_table(work: Work, task: WatchTable) -> None:
    table = work.get(GameTable.key(task.table_id))
    if table is not None:
        table.watched = False
        _watch(work, load(work, table.id))
        work.save(table)


def _watch(work: Work, table: GameTable) -> None:
    """One task follows a table's deadline as it moves, so a move seldom costs a task."""
    if table.deadline is not None and not table.watched:
        table.watched = True
        # Sitting down can bring the deadline nearer, so the task never sleeps longer than a turn.
        at = min(table.deadline, work.now + TableRules.current().turn_seconds)
        tasks.later(work, WatchTable(table_id=table.id), at)


def _in_progress(work: Work, player_id: str | None, table_id: str) -> GameTable:
    table = own(work, player_id, table_id)
    if table.status != "playing":
        # Counted, so that a time-out which this very read enforced is stored.
        raise CountedRefusal("not_playing", "That game is not in progress.")
    return table


def _at_own_turn(work: Work, player_id: str | None, table_id: str) -> GameTable:
    table = _in_progress(work, player_id, table_id)
    if not table.may_move(table.seat_of(player_id)):
        raise Refusal("not_your_turn", "It is not your turn.")
    return table


def _think(table: GameTable, strength: Strength) -> str:
    rules, state = table.listing.rules, table.state
    dice = Random(chance.dice().getrandbits(64))
    seen, moves = rules.view(state, state.seat), rules.moves(state)
    return table.listing.computer.choose(seen, moves, strength, dice)


def _make(work: Work, table: GameTable, seat: int, choice: str) -> Played:
    rules, before = table.listing.rules, table.state.but(seat=seat)
    table.record = table.record.then(seat, choice)
    after = rules.apply(before, choice, table.record.dice())
    table.stored_state, table.hint = after.model_dump_json(), None
    # To play on is to decline.
    if table.draw_offer != seat:
        table.draw_offer = None
    if outcome := rules.result(after):
        table.status, table.outcome = "over", outcome
        rewards.settle(work, table)
    start_timer(work, table)
    return Played(len(table.record.moves), seat, rules.tell(before, choice, after), after)


def _time_out(work: Work, table: GameTable) -> None:
    late = [seat for seat in table.people if table.may_move(seat)]
    rules, state = table.listing.rules, table.state
    if state.between_hands:
        store(work, table, [_make(work, table, late[0], DEAL)])
    elif len(late) > 1:
        _end(work, table, drawn("Time ran out for both"))
    elif len(table.sitters) == 2 and not rules.can_still_win(state, 1 - late[0]):
        _end(work, table, drawn("Time ran out, but the other side could not have won"))
    else:
        _forfeit(work, table, late[0], "Time ran out")


def _forfeit(work: Work, table: GameTable, loser: int, why: str) -> None:
    """While two people remain, a computer takes the seat so that their game goes on."""
    remaining = [seat for seat in table.people if seat != loser]
    if len(remaining) < 2:
        winners = remaining or [seat for seat in range(len(table.sitters)) if seat != loser]
        _end(work, table, TableOutcome(winners=tuple(winners), why=why))
        return
    table.sitters = replaced(table.sitters, loser, table.sitters[loser].but(computer=True))
    # Leaving must not buy the person whose turn it is any more time.
    if table.computer_is_next:
        start_timer(work, table)
    store(work, table)


def _end(work: Work, table: GameTable, outcome: TableOutcome) -> None:
    table.status, table.deadline, table.outcome = "over", None, outcome
    store(work, table)
