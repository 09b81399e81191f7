"""The rounds that an operator can still void."""

from chalicelib.core import table
from chalicelib.core.errors import Refusal
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, RoundNumber, Schema
from chalicelib.core.work import Work
from chalicelib.flows import settlement
from chalicelib.moderation.operators import SignedInOperator, log_action
from chalicelib.ops.forms import Justified
from chalicelib.rounds import pool
from chalicelib.rounds.models import OpenRound, Roster, Settlement
from chalicelib.rounds.rules import ends_at
from chalicelib.town.places import namesake

_MOST_LISTED = 10


class UnsettledRound(Schema):
    round: int
    name: str
    ends_at: int
    is_late: bool
    ghosts: int
    pool: int
    void: bool


class UnsettledRounds(Schema):
    rounds: list[UnsettledRound]


@route("GET", "/api/ops/rounds")
def list_unsettled(work: Work, operator: SignedInOperator) -> UnsettledRounds:
    """This round, after any earlier one that is not settled yet."""
    opened = table.page(OpenRound, OpenRound.PARTITION, limit=_MOST_LISTED).items
    late = [each.round for each in opened if each.round < work.round]
    return UnsettledRounds(rounds=[_describe(work, number) for number in (*late, work.round)])


@route("POST", "/api/ops/rounds/{round}/void")
def void_round(
    work: Work, operator: SignedInOperator, round: RoundNumber, body: Justified
) -> Empty:
    """Stop a round: stakes and fees in escrow go back, and the pool burns."""
    if round > work.round:
        raise Refusal("not_started", "That round has not started.")
    if round < work.round and not work.get_all([OpenRound.key(round), Settlement.key(round)]):
        raise Refusal("not_played", "That round was never played.")
    settlement.void(work, round)
    log_action(work, operator, "voided a round", f"round/{round}", body.reason)
    return Empty()


def _describe(work: Work, number: int) -> UnsettledRound:
    work.want(Settlement.key(number))
    rosters = work.get_all(Roster.keys(number))
    state = work.get(Settlement.key(number))
    return UnsettledRound(
        round=number,
        name=namesake(number).name,
        ends_at=ends_at(number),
        is_late=number < work.round,
        ghosts=sum(roster.ghosts for roster in rosters),
        pool=pool.total(work, number),
        void=state is not None and state.void,
    )
