"""A game in progress: moves, the computer's turns, the coach, resigning and the turn timer."""

from collections.abc import Sequence
from random import Random

from chalicelib.core import chance, clock, errors, push, tasks
from chalicelib.core.errors import CountedRefusal, Refusal
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import CREDITS_BURNED, Move, Reason, credits_of
from chalicelib.tables import rewards, views
from chalicelib.tables.models import GameTable, OpenSeat
from chalicelib.tables.rules.contract import Strength, TableOutcome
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
            _forfeit(work, table, table.state.seat, "Time ran out")
    return table


def own(work: Work, player_id: str | None, table_id: str) -> GameTable:
    table = load(work, table_id)
    if table.host and (player_id is None or player_id not in table.players):
        raise errors.not_found("table")
    return table


def move(work: Work, player_id: str | None, table_id: str, number: int, choice: str) -> TableView:
    table = _at_own_turn(work, player_id, table_id)
    if number != len(table.record.moves):
        raise Refusal("moved_on", "The game has moved on since you looked.")
    if choice not in table.listing.rules.moves(table.state):
        raise errors.invalid("illegal_move", "That move is not allowed here.")
    played = [_make(work, table, choice)]
    store(work, table, played)
    return views.view(work, table, player_id, played)


def let_computer_move(work: Work, player_id: str | None, table_id: str) -> TableView:
    """A request of its own, so that a player sees their move land while the computer thinks."""
    table = own(work, player_id, table_id)
    played: list[Played] = []
    while table.computer_is_next and len(played) < _MOST_COMPUTER_MOVES:
        played.append(_make(work, table, _think(table, table.strength)))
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


def resign(work: Work, player_id: str | None, table_id: str) -> TableView:
    """Before the game starts, this withdraws or declines."""
    table = own(work, player_id, table_id)
    if table.status == "waiting":
        call_off(work, table)
    elif table.status == "playing":
        _forfeit(work, table, table.seat_of(player_id), "By resignation")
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


def _at_own_turn(work: Work, player_id: str | None, table_id: str) -> GameTable:
    table = own(work, player_id, table_id)
    if table.status != "playing":
        # Counted, so that a time-out which this very read enforced is stored.
        raise CountedRefusal("not_playing", "That game is not in progress.")
    if table.state.seat != table.seat_of(player_id):
        raise Refusal("not_your_turn", "It is not your turn.")
    return table


def _think(table: GameTable, strength: Strength) -> str:
    rules, state = table.listing.rules, table.state
    dice = Random(chance.dice().getrandbits(64))
    return rules.choose(rules.view(state, state.seat), rules.moves(state), strength, dice)


def _make(work: Work, table: GameTable, choice: str) -> Played:
    rules, before = table.listing.rules, table.state
    table.record = table.record.then(choice)
    after = rules.apply(before, choice, table.record.dice())
    table.stored_state, table.hint = after.model_dump_json(), None
    if outcome := rules.result(after):
        table.status, table.outcome = "over", outcome
        rewards.settle(work, table)
    start_timer(work, table)
    return Played(len(table.record.moves), before.seat, rules.tell(before, choice, after), after)


def _forfeit(work: Work, table: GameTable, loser: int, why: str) -> None:
    others = tuple(seat for seat in range(len(table.sitters)) if seat != loser)
    table.status, table.deadline = "over", None
    table.outcome = TableOutcome(winners=others, why=why)
    store(work, table)
