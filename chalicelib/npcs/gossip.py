"""Gossip is always true when it is told, and is never about the future."""

import random
from collections.abc import Callable

from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.happenings import schedule
from chalicelib.jobs.vacancies import VACANCIES
from chalicelib.ledger.accounts import written
from chalicelib.npcs.rules import Topic
from chalicelib.places.rules import FeeRules
from chalicelib.rounds import lights, pool
from chalicelib.town import layout

_GHOSTS_KNOWN = 20
_JOBS_KNOWN = 5


class Gossip(Schema):
    topic: Topic
    text: str
    # What it is about, for the player to follow up.
    ghost: str | None = None
    tile: int | None = None


def _about_a_ghost(work: Work, dice: random.Random) -> Gossip:
    census = lights.census(work)
    districts = [number for number, count in enumerate(census.by_district) if count]
    if not districts:
        text = "Nobody has staked as a ghost this hour. The next chance is on the hour."
        return Gossip(topic="ghosts", text=text)
    known = lights.district(census, dice.choice(districts), limit=_GHOSTS_KNOWN).ghosts
    if not known:
        return _about_the_crowd(work, dice)
    ghost = dice.choice(known)
    near = layout.lot_at(work.round, ghost.tile or 0).address
    text = f"{ghost.name} is haunting {near}: won {ghost.wins}, lost {ghost.losses}."
    return Gossip(topic="ghosts", text=text, ghost=ghost.id)


def _about_the_crowd(work: Work, dice: random.Random) -> Gossip:
    census = lights.census(work)
    ghosts = "1 ghost" if census.ghosts == 1 else f"{census.ghosts or 'no'} ghosts"
    text = f"This town covers {census.tiles:,} plots, and {ghosts} staked in it."
    return Gossip(topic="crowd", text=text)


def _about_the_pool(work: Work, dice: random.Random) -> Gossip:
    held = pool.total(work, work.round)
    return Gossip(topic="pool", text=f"The prize pool holds {written(held)} right now.")


def _about_an_event(work: Work, dice: random.Random) -> Gossip:
    begun = schedule.begun_by(work.now)
    if not begun:
        return _about_a_place(work, dice)
    latest = begun[-1]
    lot = schedule.venue(latest)
    verb = "Happening now" if latest.is_on(work.now) else "Earlier this hour"
    return Gossip(topic="event", text=f"{verb} at {lot.name}: {latest.kind.name}.", tile=lot.tile)


def _about_a_job(work: Work, dice: random.Random) -> Gossip:
    hiring = [lot for lot in _built(work) if lot.kind in VACANCIES]
    hiring.sort(key=lambda lot: -VACANCIES[lot.kind].hourly)
    lot = dice.choice(hiring[:_JOBS_KNOWN])
    job = VACANCIES[lot.kind]
    text = f"{lot.name} is hiring: {job.title}, from {written(job.hourly)} an hour."
    return Gossip(topic="jobs", text=text, tile=lot.tile)


def _about_a_place(work: Work, dice: random.Random) -> Gossip:
    fees = FeeRules.current().entry_fees()
    lot = dice.choice([lot for lot in _built(work) if lot.size > 1 and lot.kind in fees])
    text = f"{lot.name} is at {lot.address}, and {written(fees[lot.kind])} gets you in."
    return Gossip(topic="places", text=text, tile=lot.tile)


def _built(work: Work) -> tuple[layout.Lot, ...]:
    return layout.directory(work.round, lights.census(work).tiles)


ABOUT: dict[Topic, Callable[[Work, random.Random], Gossip]] = {
    "ghosts": _about_a_ghost,
    "crowd": _about_the_crowd,
    "pool": _about_the_pool,
    "event": _about_an_event,
    "jobs": _about_a_job,
    "places": _about_a_place,
}
