"""Mint balloons. Each player has their own sky, which only the server can work out.

The hunt is cut into stretches with one balloon in each. Its moment and its id come from a
signature, so nothing is stored until it is popped and no client can make one up.
"""

from collections.abc import Iterator

from chalicelib.core import activities, parameters
from chalicelib.core.activities import Deed
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Reason
from chalicelib.rounds import rules as rounds
from chalicelib.rounds.rules import RoundRules
from chalicelib.wallet.models import BalloonsPopped
from chalicelib.wallet.rules import BalloonRules

BALLOON = Reason("balloon", received="Popped a mint balloon")

# Longer than a client goes between reads of `/api/me`, so that it hears of every balloon.
_NOTICE_SECONDS = 615
# A tap in the last moment still has to reach us.
_GRACE_SECONDS = 3


class Balloon(Schema):
    id: str
    reward: int
    rises_at: int
    leaves_at: int
    is_first: bool


def next_balloon(work: Work, player_id: str) -> Balloon | None:
    """The balloon that is in the player's sky, or is about to be."""
    return next(coming(work, player_id), None)


def coming(work: Work, player_id: str) -> Iterator[Balloon]:
    popped = work.get_or_new(BalloonsPopped.key(player_id))
    if popped.on(work.day) >= BalloonRules.of_round(work.round).a_day:
        return
    if popped.last_popped_at is None:
        yield _first_balloon(work, player_id)
        return
    for balloon in _sky(work.round, player_id):
        is_gone = work.now >= balloon.leaves_at + _GRACE_SECONDS
        if popped.last_popped_at < balloon.rises_at <= work.now + _NOTICE_SECONDS and not is_gone:
            yield balloon


def pop(work: Work, player_id: str, balloon_id: str) -> Balloon:
    balloon = next_balloon(work, player_id)
    if balloon is None or balloon.id != balloon_id or work.now < balloon.rises_at:
        raise Refusal("no_balloon", "That balloon is not in the sky.")
    ledger.reward(work, f"balloon/{player_id}/{balloon.id}", player_id, balloon.reward, BALLOON)
    popped = work.get_or_new(BalloonsPopped.key(player_id))
    popped.add(work.day, 1)
    popped.last_popped_at = work.now
    work.save(popped)
    activities.record(work, player_id, Deed.POPPED_BALLOON, amount=balloon.reward)
    return balloon


def _first_balloon(work: Work, player_id: str) -> Balloon:
    """A player's very first balloon waits for them all through the hunt."""
    return Balloon(
        id=parameters.sign("first balloon", player_id)[:16],
        reward=BalloonRules.of_round(work.round).reward,
        rises_at=rounds.hunt_at(work.round, RoundRules.of_round(work.round)),
        leaves_at=rounds.ends_at(work.round),
        is_first=True,
    )


def _sky(round_number: int, player_id: str) -> Iterator[Balloon]:
    rules = BalloonRules.of_round(round_number)
    hunt_at = rounds.hunt_at(round_number, RoundRules.of_round(round_number))
    last_start = rounds.ends_at(round_number) - rules.every_seconds
    for starts_at in range(hunt_at, last_start + 1, rules.every_seconds):
        signature = parameters.sign("balloon", f"{player_id}/{starts_at}")
        delay = int(signature[16:24], 16) % (rules.every_seconds - rules.afloat_seconds)
        yield Balloon(
            id=signature[:16],
            reward=rules.reward,
            rises_at=starts_at + delay,
            leaves_at=starts_at + delay + rules.afloat_seconds,
            is_first=False,
        )
