"""Plays matches from their secret seeds. Nothing is stored: any process gets the same match."""

from functools import lru_cache
from random import Random

from chalicelib.core import parameters
from chalicelib.sports.rules import basketball, boxing, football, wrestling
from chalicelib.sports.rules.booth import Booth, Report
from chalicelib.sports.rules.fixtures import Fixture

_SIMULATIONS = {
    "football": football.play,
    "basketball": basketball.play,
    "boxing": boxing.play,
    "wrestling": wrestling.play,
}


def report(fixture: Fixture) -> Report:
    return simulate(fixture, parameters.sign("sport-seed", fixture.id))


@lru_cache(maxsize=16)
def simulate(fixture: Fixture, seed: str) -> Report:
    return _SIMULATIONS[fixture.sport.id](Booth(fixture, Random(seed)))


def broadcast_key(fixture: Fixture) -> str:
    """What a ticket buys. Every holder gets the same key, so they share one cached feed."""
    return parameters.sign("sport-broadcast", fixture.id)[:32]
