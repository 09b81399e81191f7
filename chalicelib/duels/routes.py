from typing import Annotated

from pydantic import Field

from chalicelib.accounts.sessions import SignedIn
from chalicelib.core import chance, errors, parameters
from chalicelib.core.calls import Call
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.duels import rules, service
from chalicelib.duels.models import DuelId
from chalicelib.duels.rules import MOST_TURNS, THROWS, Throw, Turn
from chalicelib.duels.views import Duel
from chalicelib.rounds.rules import Role, RoundRules

_SPARRING_PARTNER = "Coach Boo"


class NewChallenge(Schema):
    ghost: Id


class NewThrow(Schema):
    turn: Annotated[int, Field(ge=1, le=MOST_TURNS)]
    throw: Throw


class PracticeThrow(Schema):
    throw: Throw
    turns: Annotated[tuple[Turn, ...], Field(max_length=MOST_TURNS)] = ()


class Practice(Schema):
    opponent: str
    turns: tuple[Turn, ...]
    winner: Role | None


@route("POST", "/api/duels")
def challenge(work: Work, player: SignedIn, body: NewChallenge) -> Duel:
    """Challenge a ghost. The fee is held until the duel ends."""
    return service.challenge(work, player, body.ghost)


@route("GET", "/api/duels/{id}")
def read(work: Work, player: SignedIn, id: Id) -> Duel:
    """A duel of your own, without the other side's hidden throw."""
    return service.read(work, player, DuelId.parse(id))


@route("POST", "/api/duels/{id}/accept")
def accept(work: Work, player: SignedIn, id: Id, body: Empty) -> Duel:
    """Accept a challenge, which starts the duel's clock."""
    return service.answer(work, player, DuelId.parse(id), accepts=True)


@route("POST", "/api/duels/{id}/decline")
def decline(work: Work, player: SignedIn, id: Id, body: Empty) -> Duel:
    """Decline a challenge, which is a loss."""
    return service.answer(work, player, DuelId.parse(id), accepts=False)


@route("POST", "/api/duels/{id}/throws")
def throw(work: Work, player: SignedIn, id: Id, body: NewThrow) -> Duel:
    """Throw for the current turn. A throw is final."""
    return service.throw(work, player, DuelId.parse(id), body.turn, body.throw)


@route("POST", "/api/practice", stores_nothing=True)
def practise(call: Call, body: PracticeThrow) -> Practice:
    """One turn against an NPC. Nothing is at stake, so the caller keeps the score."""
    round_rules = RoundRules.current()
    turns = tuple(rules.judge(turn.ghost, turn.hunter) for turn in body.turns)
    if rules.winner_on_points(turns, round_rules):
        raise errors.invalid("duel_over", "That practice duel is over.")
    turns += (rules.judge(_sparring_throw(call), body.throw),)
    winner = rules.winner_on_points(turns, round_rules)
    return Practice(opponent=_SPARRING_PARTNER, turns=turns, winner=winner)


def _sparring_throw(call: Call) -> Throw:
    key = call.headers.get("idempotency-key")
    if key is None:
        return chance.dice().choice(THROWS)
    # No receipt is kept, so a resent request must work out the same throw.
    digest = parameters.sign("practice", key.encode(errors="replace") + call.body)
    return THROWS[int(digest, 16) % len(THROWS)]
