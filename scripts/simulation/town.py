"""The course of a run. Each evening is two rounds, with midnight between them.

Then every timer stops until the next evening, so days pass cheaply and each begins with an outage.
"""

from collections.abc import Callable, Iterator
from functools import partial

from chalicelib.core.clock import DAY, HOUR, MINUTE
from simulation import habits
from simulation.advertiser import Advertiser
from simulation.console import Operator
from simulation.crowd import PASSWORD, Crowd, Player
from simulation.habits import Habit, duelling
from simulation.hosting import HOUR_MARK_SECONDS, MOST_SKEW_SECONDS
from simulation.referee import Referee
from simulation.scheduler import Job

# 23:00 UTC on 25 December 2026.
FIRST_EVENING = 1_798_239_600
START = FIRST_EVENING - HOUR // 2

_ROUNDS_AN_EVENING = 2
_GHOST_SHARE = 0.5
_VOID_SHARE = 0.1
_ADS_A_ROUND = 3
_RUSHES_A_PLAYER = 8
_MOST_IDLE_SECONDS = 150
_SETTLED_WITHIN_MINUTES = 90


class Town:
    def __init__(self, crowd: Crowd, referee: Referee, advertiser: Advertiser) -> None:
        self.rounds = 0
        self._crowd, self._referee, self._advertiser = crowd, referee, advertiser
        self._scheduler, self._dice = crowd.scheduler, crowd.dice
        self._hosting = crowd.network.hosting
        self._decks: dict[str, Iterator[Habit]] = {}

    def play(self, players: int, actions: int, on_evening: Callable[[], None]) -> None:
        """Play whole evenings until there have been this many actions, then let all settle."""
        operator = Operator(self._crowd)
        operator.sign_in()
        operator.apply_settings()
        self._hosting.set_stormy(True)
        self._scheduler.together(*[self._crowd.sign_up] * players)
        evening = FIRST_EVENING
        while self._crowd.network.traffic.actions < actions:
            self._scheduler.sleep_until(evening - 5 * MINUTE)
            operator.sign_in()
            starts = range(evening, evening + _ROUNDS_AN_EVENING * HOUR, HOUR)
            self._scheduler.together(*(partial(self._round, operator, at) for at in starts))
            self._scheduler.sleep(self._dice.uniform(0, 5 * MINUTE))
            evening += DAY
            self._hosting.stop_timers_until(evening - 20 * MINUTE)
            on_evening()
        self._hosting.set_stormy(False)
        self._scheduler.sleep_until(evening + MINUTE)
        self._referee.check_the_end()

    def _round(self, operator: Operator, starts_at: int) -> None:
        self._scheduler.sleep_until(starts_at - MOST_SKEW_SECONDS)
        ends_at, crowd = starts_at + HOUR, self._crowd
        players = list(crowd.players.values())
        upsets: list[Job] = [
            *[self._advertiser.advertise] * _ADS_A_ROUND,
            *[partial(operator.correct, each) for each in self._dice.sample(players, 3)],
            partial(operator.ban_for_a_while, self._dice.choice(players)),
            partial(self._leave_for_good, self._dice.choice(players)),
        ]
        if self._dice.random() < _VOID_SHARE:
            upsets.append(operator.void_round)
        for upset in upsets:
            self._scheduler.spawn(upset, self._dice.uniform(0, HOUR))
        for player in players * _RUSHES_A_PLAYER:
            rush = partial(self._dice.choice(habits.RUSH), player)
            self._scheduler.spawn(rush, HOUR + self._dice.uniform(-0.25, 1) * HOUR_MARK_SECONDS)
        self._scheduler.together(*(partial(self._live, player, ends_at) for player in players))
        self._scheduler.spawn(partial(self._check_once_settled, starts_at // HOUR))

    def _live(self, player: Player, until: int) -> None:
        if self._dice.random() < _GHOST_SHARE:
            # Some stake as the window opens, and some as it shuts.
            self._scheduler.sleep(self._dice.choice((0, 10, 60, 116)) + self._dice.uniform(0, 12))
            duelling.stake(player)
        self._scheduler.sleep_until(until - HOUR + 100)
        deck = self._decks.setdefault(player.id, self._deal())
        while player.id in self._crowd.players and self._scheduler.now < until:
            habit = partial(next(deck), player)
            # Now and then on two devices at once.
            self._scheduler.together(*[habit] * self._dice.choice((1, 1, 1, 1, 2)))
            player.pause(min(_MOST_IDLE_SECONDS, max(until - self._scheduler.now, 1)))

    def _deal(self) -> Iterator[Habit]:
        while True:
            yield from self._dice.sample(habits.DECK, len(habits.DECK))

    def _leave_for_good(self, player: Player) -> None:
        player.post("/api/account/deletion", {"password": PASSWORD})
        if self._crowd.players.pop(player.id, None):
            self._crowd.sign_up()

    def _check_once_settled(self, number: int) -> None:
        for _ in range(_SETTLED_WITHIN_MINUTES):
            if self._referee.is_settled(number):
                break
            self._hosting.wait_with_timers_up(MINUTE)
        self._referee.check_round(number, self._scheduler.now)
        self.rounds += 1
