"""What presence and chat cost a player, in a town of 1,000 against one of 100.

Exits 1 if any ratio is above 1.2. docs/people.md gives the method.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import mean, median

import typer
from benchmarks import crowd
from benchmarks.figure import Figure
from benchmarks.world import Effort, Person, World, seeded

from chalicelib.core.clock import MINUTE, round_at
from chalicelib.core.work import Work, transact
from chalicelib.places import service as places
from chalicelib.places.rules import FeeRules
from chalicelib.rounds import lights
from chalicelib.town import layout

MOST_RATIO = 1.2
PLAYERS_A_GHOST = 10
PLAYERS_A_PLACE = 5

MEASURES: dict[str, Callable[[Effort], float]] = {
    "calls to AWS": lambda effort: len(effort.reading.order) - _pushes(effort),
    "read units": lambda effort: effort.reading.read_units,
    "write units": lambda effort: effort.reading.write_units,
    "pushes": lambda effort: _pushes(effort),
    "processor ms": lambda effort: effort.seconds * 1000,
}


@dataclass(frozen=True)
class Town:
    world: World
    tiles: dict[Person, int]

    @property
    def people(self) -> list[Person]:
        return list(self.tiles)


def fill(size: int, *, in_one_club: bool) -> Town:
    """A town in which everyone is online and inside a place."""
    world = World()
    people = [crowd.enrol(is_ghost=number % PLAYERS_A_GHOST == 0) for number in range(size)]
    world.now += 2 * MINUTE
    lots = layout.directory(round_at(world.now), lights.census(Work()).tiles)
    doors = [lot for lot in lots if FeeRules.current().entry_fee(lot.kind) is not None]
    club = next(lot for lot in doors if lot.kind == "club")
    tiles = {
        person: (club if in_one_club else doors[number // PLAYERS_A_PLACE]).tile
        for number, person in enumerate(people)
    }
    for person, tile in tiles.items():
        transact(partial(places.enter, player_id=person.id, tile=tile))
    # Sockets open last, or each player would be told of every later arrival.
    for person in people:
        world.open_socket(person)
    return Town(world, tiles)


def evening(town: Town, player: Person, friend: Person) -> Effort:
    """Out of a place and back in, a walk, and a word in each kind of room."""
    world, hello = town.world, {"text": "Good evening, all"}
    world.enter()
    world.warm_up()
    world.ask(player, "PUT", f"/api/friends/{friend.id}", {})
    world.ask(friend, "PUT", f"/api/friends/{player.id}", {})
    # A process lays a lot out once, so whichever town came first would pay for both.
    layout.lot_at(round_at(world.now), town.tiles[player])
    with world.effort() as effort:
        world.ask(player, "POST", "/api/places/leave", {})
        world.ask(player, "POST", f"/api/places/{town.tiles[player]}/enter", {})
        world.ask(player, "PUT", "/api/rooms/mine", {})
        world.ask(player, "PUT", "/api/interior/spot", {"x": 2, "z": 3})
        world.ask(player, "POST", "/api/chat/place", hello)
        world.ask(player, "POST", "/api/chat/city", hello)
        world.ask(player, "POST", f"/api/chat/private/{friend.id}", hello)
        world.ask(player, "GET", "/api/chat")
    return effort


def compare(sizes: tuple[int, int], evenings: int, *, in_one_club: bool) -> list[Figure]:
    towns = [fill(size, in_one_club=in_one_club) for size in sizes]
    efforts: list[list[Effort]] = [[], []]
    for number in range(evenings):
        # The towns take turns, so that a busy moment on the machine slows both.
        for side in (0, 1) if number % 2 else (1, 0):
            people = towns[side].people
            at = number * (len(people) // evenings)
            efforts[side].append(evening(towns[side], people[at], people[at + 1]))
    figures = []
    for name, read in MEASURES.items():
        average = median if name == "processor ms" else mean
        small, large = (average(map(read, each)) for each in efforts)
        figures.append(Figure(name, large / small, MOST_RATIO, detail=f"{small:.1f} → {large:.1f}"))
    return figures


def _pushes(effort: Effort) -> int:
    return effort.reading.calls["PostToConnection"]


def main(small: int = 100, large: int = 1000, evenings: int = 40) -> None:
    if not 0 < 2 * evenings <= small <= large:
        raise typer.BadParameter("Each evening needs two players of the small town.")
    figures = []
    with seeded():
        for title, in_one_club in (("Five to a place", False), ("Everyone in one club", True)):
            print(f"{title}: one player's evening, in a town of {large:,} against {small:,}")
            compared = compare((small, large), evenings, in_one_club=in_one_club)
            print(*compared, sep="\n", flush=True)
            figures += compared
    raise typer.Exit(not all(figure.is_met for figure in figures))


if __name__ == "__main__":
    typer.run(main)
