"""What a finished game earns, and the best win of all to watch."""

from chalicelib.core import errors
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.games import medals
from chalicelib.games.models import GameBest
from chalicelib.games.rules import MEDALS
from chalicelib.tables import views
from chalicelib.tables.library import Listing
from chalicelib.tables.models import BestWin, GameTable
from chalicelib.tables.views import Played, TableFrame, TableSeat


class TableReplay(Schema):
    seats: list[TableSeat]
    frames: list[TableFrame]


def settle(work: Work, table: GameTable) -> None:
    """Call when the rules end a game. A resignation or a time-out earns nobody anything."""
    if table.listing.is_duel:
        return
    for seat in table.people:
        if player_id := table.players[seat]:
            _reward(work, table, seat, player_id)


def best_of_all(work: Work, listing: Listing) -> TableReplay:
    leader = next(iter(medals.board(listing.info).top(work, limit=1)), None)
    win = work.get(BestWin.key(leader.id, listing.id)) if leader else None
    if not (leader and win):
        raise errors.not_found("replay")
    rules, record = listing.rules, win.record.but(moves=(), movers="")
    state = rules.setup(record.seats, record.dice())
    frames = [views.still(listing, state, 0, win.seat)]
    for seat, move in zip(map(int, win.record.movers), win.record.moves, strict=True):
        if not (rules.may_move(state, seat) and rules.allows(state, move)):
            raise Refusal("old_rules", "That game was played under earlier rules.")
        record, before = record.then(seat, move), state.but(seat=seat)
        state = rules.apply(before, move, record.dice())
        played = Played(len(record.moves), before.seat, rules.tell(before, move, state), state)
        frames.append(views.step(listing, played, win.seat))
    seats = views.against_computers(leader.name, win.seat, record.seats)
    return TableReplay(seats=seats, frames=frames)


def _reward(work: Work, table: GameTable, seat: int, player_id: str) -> None:
    game = table.listing.info
    has_won = table.outcome.winners == (seat,) and table.mode != "pass" and not table.coached
    points = _points(table) if has_won and table.mode == "computer" else 0
    medal = MEDALS[points - 1] if points else None
    if medal:
        table.medal = medal
        table.paid = medals.pay(work, player_id, game, medal, f"table/{table.id}")
        _keep_if_best(work, table, seat, player_id, points)
    so_far = work.get(GameBest.key(player_id, game.id))
    medals.keep_best(work, player_id, game, points + (so_far.score if so_far else 0), medal)
    medals.record_play(work, player_id, game, points, medal, "won" if has_won else None)


def _points(table: GameTable) -> int:
    # Where luck rules, only more opponents make a win rarer.
    return int(table.strength) if table.listing.skill_counts else len(table.sitters) - 1


def _keep_if_best(work: Work, table: GameTable, seat: int, player_id: str, points: int) -> None:
    """The hardest win is best, and of two such the shorter."""
    best = work.get_or_new(BestWin.key(player_id, table.game), record=table.record)
    if (points, -len(table.record.moves)) > (best.points, -len(best.record.moves)):
        best.points, best.seat, best.record = points, seat, table.record
        work.save(best)
