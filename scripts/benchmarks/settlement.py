"""The time and memory of settling a big round, against a round a tenth of its size."""

import json
from collections import deque
from collections.abc import Callable
from contextlib import closing
from functools import partial

from benchmarks import crowd
from benchmarks.figure import Figure, Report, Sizes
from benchmarks.worker import Worker
from benchmarks.world import START, World
from chalicelib.accounts.models import Player
from chalicelib.core import table
from chalicelib.core.clock import HOUR, round_at
from chalicelib.core.items import SHARDS
from chalicelib.core.tasks import PendingTask
from chalicelib.core.work import Work, transact
from chalicelib.duels import service as duels
from chalicelib.ledger import service as ledger
from chalicelib.ledger.accounts import Move, Reason, wallet
from chalicelib.rounds import pool
from chalicelib.rounds import service as rounds
from chalicelib.rounds.models import Ghost, Roster, Settlement, Winner

_ROUND = round_at(START)
_STEPS = ("SettleRound", "ClearDistrict", "PayDistrict")
_ONE_WINNER_IN, _ONE_DUEL_IN = 10, 50
_WARM_UP_GHOSTS = 50


class Ending:
    """A round at its hour mark: a tenth of its ghosts are golden, and some are still in a duel."""

    def __init__(self, ghosts: int) -> None:
        town = crowd.of_ghosts(ghosts)
        self.world = world = town.world()
        world.cloud.skips_signing = True
        world.now = START + HOUR - 10
        self._winners = town.ghosts[::_ONE_WINNER_IN]
        for ghost in self._winners:
            transact(partial(_go_golden, player_id=ghost.id))
        for ghost in town.ghosts[1::_ONE_DUEL_IN]:
            transact(partial(_challenge, hunter_id=crowd.enrol().id, ghost_id=ghost.id))
        world.drop_messages()
        world.now = START + HOUR
        self._waiting = deque(
            json.dumps([item["pk"]["S"], item["sk"]["S"]])
            for item in world.cloud.database.items()
            if item.get("name") == {"S": "SettleRound"}
        )
        self._ghosts = ghosts
        self.tasks_done = 0

    @property
    def is_over(self) -> bool:
        return not self._waiting

    def step(self, deliver: Callable[[World, str], None]) -> None:
        self.world.enter()
        deliver(self.world, self._waiting.popleft())
        self.tasks_done += 1
        # The rest are rewards such as badges, which follow settlement and do not hold it up.
        for message in self.world.cloud.queue.take_due(self.world.now):
            row = table.get(PendingTask.at(*json.loads(message)))
            if row and row.name in _STEPS:
                self._waiting.append(message)

    def progress(self) -> float:
        """Roughly, by the tasks that close ghosts. It only decides whose turn it is."""
        return self.tasks_done / (SHARDS * (1 + self._ghosts // (100 * SHARDS)))

    def check(self) -> None:
        self.world.enter()
        districts = [key.pk for key in Roster.keys(_ROUND)]
        closed = sum(
            each.closed for pk in districts for each in table.every(Ghost, pk, Ghost.PREFIX)
        )
        paid = sum(
            bool(each.prize) for pk in districts for each in table.every(Winner, pk, Winner.PREFIX)
        )
        settlement = table.get(Settlement.key(_ROUND))
        if not (settlement and settlement.settled_at):
            raise RuntimeError("The round was not settled")
        if (closed, paid) != (self._ghosts, len(self._winners)):
            raise RuntimeError(f"Settlement closed {closed} ghosts and paid {paid} winners")


def measure(sizes: Sizes) -> Report:
    counts = (sizes.ghosts // 10, sizes.ghosts)
    with closing(Worker()) as few, closing(Worker()) as many:
        for worker in (few, many):
            # Imports and validators are made once, and would pad both sides alike.
            warm_up = Ending(_WARM_UP_GHOSTS)
            while not warm_up.is_over:
                warm_up.step(worker.deliver)
            worker.begin_counting()
        sides = {Ending(counts[0]): few, Ending(counts[1]): many}
        while running := [ending for ending in sides if not ending.is_over]:
            behind = min(running, key=Ending.progress)
            behind.step(sides[behind].deliver)
    for ending in sides:
        ending.check()

    small, large = few.spent, many.spent
    against = f"{counts[1]:,} ghosts against {counts[0]:,}"
    seconds = f"{large.seconds:.1f} and {small.seconds:.1f} s"
    memory = f"{large.peak_bytes // 1024} and {small.peak_bytes // 1024} KB"
    return Report(
        [
            Figure(f"Settling time, {against}", large.seconds / small.seconds, 12, detail=seconds),
            Figure(
                f"Settling memory, {against}", large.peak_bytes / small.peak_bytes, 2, detail=memory
            ),
        ]
    )


def _go_golden(work: Work, player_id: str) -> None:
    """What three won duels leave: their fees in the pool, the stake back, and a share to come."""
    fees = Move(wallet(player_id), pool.account(work), 30_00, Reason("benchmark"))
    ledger.post(work, f"benchmark/{player_id}", fees)
    rounds.return_stake(work, work.need(Ghost.key(_ROUND, player_id), "ghost"), "you went golden")
    rounds.enter_pool(work, _ROUND, player_id, "ghost")


def _challenge(work: Work, hunter_id: str, ghost_id: str) -> None:
    duels.challenge(work, work.need(Player.key(hunter_id), "player"), ghost_id)
