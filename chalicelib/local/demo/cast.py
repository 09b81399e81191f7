"""The scripted players of a demo, and what they do together."""

from collections.abc import Iterator
from itertools import count
from random import Random

from chalicelib.local.demo.player import ApiClient, ScriptedPlayer
from chalicelib.local.demo.views import Duel, Town
from chalicelib.local.events import Lambdas

GHOSTS = 4
HUNTERS = 3
# Enough for a hunter to challenge in every scene of a game.
DUELS_AFFORDED = 9
THROWS = ("rock", "paper", "scissors")
ANIMALS = ("Otter", "Heron", "Gecko", "Panda", "Fox", "Lynx", "Falcon", "Badger", "Koala", "Moth")


class Cast:
    def __init__(self, lambdas: Lambdas, random: Random) -> None:
        self._lambdas = lambdas
        self._random = random
        self._names = _names()
        self._ghosts: list[ScriptedPlayer] = []
        self._hunters: list[ScriptedPlayer] = []
        self._ids: set[str] = set()

    def is_person(self, player_id: str) -> bool:
        return player_id not in self._ids

    def join(self, town: Town) -> None:
        """Stake the ghosts. Nobody is topped up: a newcomer replaces a player who is broke."""
        self._ghosts = self._solvent(self._ghosts, GHOSTS, town.rules.stake)
        self._hunters = self._solvent(self._hunters, HUNTERS, town.rules.duel_fee * DUELS_AFFORDED)
        for ghost in self._ghosts:
            ghost.stake()

    def challenge(self, town: Town) -> None:
        """Go for people, then the favourite, and leave one scripted ghost for a person to hunt."""
        free = [light.id for light in town.ghosts if light.state == "free"]
        self._random.shuffle(free)
        people = [ghost_id for ghost_id in free if self.is_person(ghost_id)]
        scripted = [ghost_id for ghost_id in free if not self.is_person(ghost_id)]
        scripted.sort(key=self._is_favourite, reverse=True)
        self._random.shuffle(self._hunters)
        for hunter, ghost_id in zip(self._hunters, people + scripted[:-1], strict=False):
            hunter.challenge(ghost_id)

    def move(self) -> None:
        for player in self._ghosts + self._hunters:
            if duel := player.live_duel():
                # A first throw starts the other side's countdown, which a newcomer can do without.
                throws_second = self.is_person(duel.opponent_id)
                player.move(duel, self._throw(duel), throws_second=throws_second)

    def is_a_person_duelling(self, town: Town) -> bool:
        if any(light.state == "duel" and self.is_person(light.id) for light in town.ghosts):
            return True
        duels = (ghost.live_duel() for ghost in self._ghosts)
        return any(duel and self.is_person(duel.opponent_id) for duel in duels)

    def _throw(self, duel: Duel) -> str:
        """Random, except that scripted hunters lose to the favourite: the demo needs a winner."""
        if self._is_favourite(duel.ghost.id) and not self.is_person(duel.hunter.id):
            return "paper" if duel.you == "ghost" else "rock"
        return self._random.choice(THROWS)

    def _is_favourite(self, ghost_id: str) -> bool:
        return ghost_id == self._ghosts[0].id

    def _solvent(self, players: list[ScriptedPlayer], size: int, mint: int) -> list[ScriptedPlayer]:
        staying = [player for player in players if player.me().mint >= mint]
        return staying + [self._recruit() for _ in range(size - len(staying))]

    def _recruit(self) -> ScriptedPlayer:
        # An address each, so that they use up none of the person's rate limits.
        address = f"127.0.1.{len(self._ids) % 250 + 1}"
        player = ScriptedPlayer(ApiClient(self._lambdas, address), next(self._names))
        self._ids.add(player.id)
        return player


def _names() -> Iterator[str]:
    yield from ANIMALS
    for generation in count(2):
        yield from (f"{animal} {generation}" for animal in ANIMALS)
