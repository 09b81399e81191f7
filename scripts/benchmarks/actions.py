"""The requests whose time, round trips and capacity are measured one by one."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean, median

from benchmarks import crowd
from benchmarks.world import Effort, Json, Person, World

# Makes a named request: (name, who, method, url, body).
Act = Callable[[str, Person, str, str, Json | None], Json]

CHALLENGE, THROW, LAST_THROW, GIFT = "challenge", "throw", "throw that ends a duel", "gift"


@dataclass
class Samples:
    efforts: dict[str, list[Effort]]

    def add(self, name: str, effort: Effort) -> None:
        for each in (name, THROW) if name == LAST_THROW else (name,):
            self.efforts.setdefault(each, []).append(effort)

    def p50_ms(self, name: str) -> float:
        return 1000 * median(effort.seconds for effort in self.efforts[name])

    def read_units(self, name: str) -> float:
        return mean(effort.reading.read_units for effort in self.efforts[name])

    def write_units(self, name: str) -> float:
        return mean(effort.reading.write_units for effort in self.efforts[name])


def measured(world: World, samples: Samples) -> Act:
    def act(name: str, who: Person, method: str, url: str, body: Json | None) -> Json:
        with world.effort() as effort:
            reply = world.ask(who, method, url, body)
        samples.add(name, effort)
        return reply

    return act


def duel_and_gift(world: World, ghost: Person, act: Act, *, hunter_wins: bool) -> Person:
    """A new hunter plays a duel to its end and gives a gift, with both players' sockets open."""
    hunter = crowd.enrol()
    for who in (hunter, ghost):
        world.open_socket(who)
    path = f"/api/duels/{act(CHALLENGE, hunter, 'POST', '/api/duels', {'ghost': ghost.id})['id']}"
    act("accept", ghost, "POST", f"{path}/accept", {})
    hand = "paper" if hunter_wins else "scissors"
    for turn, second in ((1, THROW), (2, LAST_THROW)):
        act(THROW, hunter, "POST", f"{path}/throws", {"turn": turn, "throw": hand})
        act(second, ghost, "POST", f"{path}/throws", {"turn": turn, "throw": "rock"})
    act(GIFT, hunter, "POST", "/api/gifts", {"to": ghost.id, "amount": 1_00})
    return hunter
