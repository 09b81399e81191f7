"""A duel as one of its two players may see it."""

from chalicelib.core.schema import Schema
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


def view(duel: StoredDuel, role: Role, now: int) -> Duel:
    bout, duel_id = duel.bout, duel.id

    def side(of: Role) -> Duellist:
        points = rules.points(bout.turns, of)
        return Duellist(id=duel_id.players[of], name=duel.names[of], points=points)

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
        now=now,
    )
