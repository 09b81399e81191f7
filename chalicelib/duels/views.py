"""A duel as one of its two players may see it."""

from chalicelib.accounts import service as accounts
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.duels import rules
from chalicelib.duels.models import StoredDuel
from chalicelib.duels.rules import Ending, Stage, Throw, Turn
from chalicelib.rounds.rules import Role


class Duellist(Schema):
    id: str
    name: str
    points: int


class Duel(Schema):
    id: str
    round: int
    version: int
    you: Role
    state: Stage
    turn: int
    winner: Role | None
    ending: Ending | None
    ghost: Duellist
    hunter: Duellist
    turns: tuple[Turn, ...]
    your_throw: Throw | None
    they_threw: bool
    answer_by: int
    ends_at: int | None
    throw_by: int | None
    gain: int
    now: int


def view(work: Work, duel: StoredDuel, role: Role) -> Duel:
    bout, duel_id = duel.bout, duel.id
    names = accounts.names_of(work, duel_id.players.values())

    def side(of: Role) -> Duellist:
        player_id, points = duel_id.players[of], rules.points(bout.turns, of)
        return Duellist(id=player_id, name=names[player_id], points=points)

    return Duel(
        id=str(duel_id),
        round=duel_id.round,
        version=duel.version,
        you=role,
        state=bout.stage,
        turn=bout.turn if bout.is_live else max(len(bout.turns), 1),
        winner=bout.winner,
        ending=bout.ending,
        ghost=side("ghost"),
        hunter=side("hunter"),
        turns=bout.turns,
        your_throw=bout.thrown.get(role),
        they_threw=any(thrower != role for thrower in bout.thrown),
        answer_by=bout.answer_by,
        ends_at=bout.ends_at,
        throw_by=bout.throw_by,
        gain=duel.gains.get(role, 0),
        now=work.now,
    )
