"""A duel as a value. Time passes only through `advance`."""

from typing import Literal

from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.rounds.rules import Role, RoundRules

Throw = Literal["rock", "paper", "scissors"]
Stage = Literal["waiting", "playing", "done", "called_off"]
Ending = Literal["points", "time", "no_answer", "declined", "hour"]

_BEATS: dict[Throw, Throw] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
THROWS = tuple(_BEATS)
# Ties replay, and two scripts could tie for as long as an item has room.
MOST_TURNS = 100


class Turn(Schema):
    # None for a throw that did not come in time.
    ghost: Throw | None
    hunter: Throw | None
    point: Role | None


class Bout(Schema):
    stage: Stage = "waiting"
    answer_by: int
    ends_at: int | None = None
    throw_by: int | None = None
    turns: tuple[Turn, ...] = ()
    # The current turn's first throw, which the other side must not see.
    thrown: dict[Role, Throw] = {}
    winner: Role | None = None
    ending: Ending | None = None
    ended_at: int | None = None

    @property
    def is_live(self) -> bool:
        return self.stage in ("waiting", "playing")

    @property
    def turn(self) -> int:
        return len(self.turns) + 1

    @property
    def deadline(self) -> int:
        """When a live duel next changes by itself."""
        if self.ends_at is None:
            return self.answer_by
        return min(self.ends_at, self.throw_by or self.ends_at)


def judge(ghost: Throw | None, hunter: Throw | None) -> Turn:
    point: Role | None = None
    if ghost != hunter:
        ghost_scores = ghost is not None and hunter in (None, _BEATS[ghost])
        point = "ghost" if ghost_scores else "hunter"
    return Turn(ghost=ghost, hunter=hunter, point=point)


def points(turns: tuple[Turn, ...], role: Role) -> int:
    return sum(turn.point == role for turn in turns)


def winner_on_points(turns: tuple[Turn, ...], rules: RoundRules) -> Role | None:
    roles: tuple[Role, ...] = ("ghost", "hunter")
    return next((role for role in roles if points(turns, role) >= rules.first_to), None)


def challenge(now: int, rules: RoundRules) -> Bout:
    return Bout(answer_by=now + rules.answer_seconds)


def accept(bout: Bout, now: int, rules: RoundRules) -> Bout:
    if bout.stage == "playing":
        return bout
    _require_live(bout)
    return bout.but(stage="playing", ends_at=now + rules.duel_seconds)


def decline(bout: Bout, now: int) -> Bout:
    _require_live(bout)
    if bout.stage == "playing":
        raise Refusal("already_accepted", "You have already accepted this duel.")
    return _finish(bout, "hunter", "declined", now)


def throw(bout: Bout, role: Role, turn: int, hand: Throw, now: int, rules: RoundRules) -> Bout:
    _require_live(bout)
    if bout.stage == "waiting":
        raise Refusal("not_accepted", "The ghost has not accepted yet.")
    if turn != bout.turn:
        raise Refusal("wrong_turn", f"The duel is on turn {bout.turn}.")
    if role in bout.thrown:
        raise Refusal("already_thrown", "You have thrown for this turn, and a throw is final.")
    if not bout.thrown:
        return bout.but(thrown={role: hand}, throw_by=now + rules.throw_seconds)
    return _end_turn(bout.but(thrown=bout.thrown | {role: hand}), now, rules)


def advance(bout: Bout, now: int, hour_mark: int, rules: RoundRules) -> Bout:
    """Apply each deadline that has passed, as of when it passed, however late we are to look."""
    while bout.is_live and bout.deadline <= min(now, hour_mark - 1):
        if bout.stage == "waiting":
            bout = _finish(bout, "hunter", "no_answer", bout.deadline)
        elif bout.deadline == bout.throw_by:
            bout = _end_turn(bout, bout.deadline, rules)
        else:
            bout = _time_out(bout, bout.deadline)
    return call_off(bout, hour_mark) if now >= hour_mark else bout


def call_off(bout: Bout, now: int) -> Bout:
    if not bout.is_live:
        return bout
    return bout.but(stage="called_off", ending="hour", ended_at=now, thrown={}, throw_by=None)


def _end_turn(bout: Bout, now: int, rules: RoundRules) -> Bout:
    turn = judge(bout.thrown.get("ghost"), bout.thrown.get("hunter"))
    bout = bout.but(turns=(*bout.turns, turn), thrown={}, throw_by=None)
    if winner := winner_on_points(bout.turns, rules):
        return _finish(bout, winner, "points", now)
    return _time_out(bout, now) if len(bout.turns) >= MOST_TURNS else bout


def _time_out(bout: Bout, now: int) -> Bout:
    hunter_leads = points(bout.turns, "hunter") > points(bout.turns, "ghost")
    return _finish(bout, "hunter" if hunter_leads else "ghost", "time", now)


def _finish(bout: Bout, winner: Role, ending: Ending, now: int) -> Bout:
    return bout.but(
        stage="done", winner=winner, ending=ending, ended_at=now, thrown={}, throw_by=None
    )


def _require_live(bout: Bout) -> None:
    if not bout.is_live:
        raise Refusal("duel_over", "That duel is over.")
