"""The players, and what all of them can see."""

import itertools
from collections.abc import Callable

from chalicelib.core import clock
from chalicelib.rounds.rules import RoundRules
from chalicelib.town import layout
from chalicelib.town.layout import Lot
from simulation.browser import Browser, Network
from simulation.experts import Experts
from simulation.promises import Effect, Json

PASSWORD = "kettle marble orbit 47"
_SHARED_SECONDS = 20


class Crowd:
    def __init__(self, network: Network, experts: Experts) -> None:
        self.network = network
        self.experts = experts
        self.scheduler = network.scheduler
        self.dice = network.dice
        self.players: dict[str, Player] = {}
        self._visitor = Browser(network)
        self._shared: dict[str, tuple[float, Json]] = {}
        self._numbers = itertools.count(1)

    @property
    def round(self) -> int:
        return clock.round_at(int(self.scheduler.now))

    def public(self, path: str) -> Json:
        """A public reply, as stale as a shared cache would leave it."""
        fetched_at, body = self._shared.get(path, (0, None))
        if body is None or self.scheduler.now > fetched_at + _SHARED_SECONDS:
            self._shared[path] = self.scheduler.now, body
            while (reply := self._visitor.read(path)).status >= 500:
                self.scheduler.sleep(1)
            body = reply.ok
            self._shared[path] = self.scheduler.now, body
        return body

    def lots(self, *kinds: str) -> list[Lot]:
        lots = layout.directory(self.round, RoundRules().base_tiles)
        return [lot for lot in lots if not kinds or lot.kind in kinds]

    def sign_up(self) -> "Player":
        while True:
            player, number = Player(self), next(self._numbers)
            form = {
                "email": f"player{number}@example.org",
                "password": PASSWORD,
                "name": f"Player {number}",
                "birth_date": "1990-05-17",
                "robot_token": "local",
            }
            if me := player.post("/api/accounts", form):
                player.id, player.email = me["id"], form["email"]
                self.players[player.id] = player
                return player


class Player(Browser):
    def __init__(self, crowd: Crowd) -> None:
        super().__init__(crowd.network)
        self.crowd = crowd
        self.dice = crowd.dice
        self.id = self.email = ""

    def pause(self, most_seconds: float) -> None:
        self.crowd.scheduler.sleep(self.dice.uniform(0, most_seconds))

    def someone_else(self) -> "Player":
        others = [player for player in self.crowd.players.values() if player is not self]
        # A few are popular, so that their wallets are fought over.
        return self.dice.choice(others[: self.dice.choice((3, len(others)))])

    def mint(self, reasons: str, amount: int | Callable[[Json], int] | None = None) -> Effect:
        return _effect(f"wallet/{self.id}", reasons, amount)

    def credits(self, reasons: str, amount: int | Callable[[Json], int] | None = None) -> Effect:
        return _effect(f"credits/{self.id}", reasons, amount)


def _effect(account: str, reasons: str, amount: int | Callable[[Json], int] | None) -> Effect:
    from_reply = (lambda _reply: amount) if isinstance(amount, int) else amount
    return Effect(account, tuple(reasons.split()), from_reply)
