"""Towns of any size, filled by the game's own services."""

import gc
from dataclasses import dataclass
from datetime import date
from functools import cache, partial
from random import Random

from benchmarks.world import Person, World
from chalicelib.accounts import passwords, sessions
from chalicelib.accounts import service as accounts
from chalicelib.accounts.forms import NewAccount
from chalicelib.core import chance
from chalicelib.core.calls import Call
from chalicelib.core.errors import Refusal
from chalicelib.core.work import Work, transact
from chalicelib.local.cloud.disk import RawItem
from chalicelib.rounds import service as rounds

_PASSWORD = "kettle marble orbit 47"


@dataclass(frozen=True)
class Crowd:
    """A table as it stands once its ghosts have staked."""

    items: list[RawItem]
    ghosts: list[Person]

    def world(self) -> World:
        world = World(self.items)
        # Whatever was measured before, and never the dice that made the crowd's own ids.
        chance.use(Random(f"after {len(self.ghosts)}"))
        # On AWS the table is not in the app's heap, for its collector to walk.
        gc.freeze()
        return world


@cache
def of_ghosts(count: int) -> Crowd:
    world = World()
    world.cloud.skips_signing = True
    chance.use(Random(count))
    ghosts = [enrol(is_ghost=True) for _ in range(count)]
    # Rewards for staking are not worked out: no measure should find them overdue, and pay for them.
    items = world.cloud.database.items()
    return Crowd([item for item in items if item.get("name") != {"S": "React"}], ghosts)


def enrol(*, is_ghost: bool = False) -> Person:
    while True:
        try:
            return transact(partial(_sign_up, name=_made_up_name(), is_ghost=is_ghost))
        except Refusal as refusal:
            if "name" not in refusal.code:
                raise


def _sign_up(work: Work, name: str, is_ghost: bool) -> Person:
    call = Call("POST", "/api/accounts", {})
    # Judging and hashing a password is slow on purpose, so everyone shares one.
    call.once("password", lambda: None)
    call.once("hash", _password_hash)
    form = NewAccount(
        email=f"{chance.new_id()}@example.org",
        password=_PASSWORD,
        name=name,
        birth_date=date(1990, 5, 17),
        robot_token="local",
    )
    player = accounts.sign_up(work, call, form)
    if is_ghost:
        rounds.join(work, player)
    return Person(player.id, call.set_cookies[sessions.COOKIE].partition(";")[0])


@cache
def _password_hash() -> str:
    return passwords.hashed(_PASSWORD)


def _made_up_name() -> str:
    """Random syllables, which compress no better than people's names would."""
    dice = chance.dice()
    syllables = (dice.choice("bdfghjklmnprstvwyz") + dice.choice("aeiou") for _ in range(4))
    return "".join(syllables).capitalize()
