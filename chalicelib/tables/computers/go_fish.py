"""Go fish. Easy asks at random, fair recalls the last few asks, and hard recalls and infers all."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from math import prod
from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.rules.cards import RANKS
from chalicelib.tables.rules.go_fish import FishView, cards_each

_FAIR_MEMORY = 6
# What another card is worth to a hand that holds one, two or three of its rank.
_PRIZES = {1: 1, 2: 2, 3: 5}
_SURE = 100


@dataclass
class KnownHand:
    """What is known of one hand."""

    ranks: Counter[str] = field(default_factory=Counter)
    # For each other card, the ranks that it cannot be.
    mysteries: list[set[str]] = field(default_factory=list)

    def reveal(self, rank: str, count: int) -> None:
        """The hand turns out to hold at least this many."""
        while self.ranks[rank] < count:
            self.ranks[rank] += 1
            fitting = [lacked for lacked in self.mysteries if rank not in lacked]
            # It may have been any of these, so those that remain keep only what holds either way.
            remaining = [older & newer for older, newer in pairwise(fitting)]
            self.mysteries = [lacked for lacked in self.mysteries if rank in lacked] + remaining
            self.mysteries.sort(key=len, reverse=True)

    def lose(self, rank: str, count: int) -> None:
        """The hand gives up all that it has of a rank."""
        self.reveal(rank, count)
        del self.ranks[rank]
        for lacked in self.mysteries:
            lacked.add(rank)

    def fill_to(self, size: int) -> None:
        unknown = size - self.ranks.total()
        self.mysteries += [set() for _ in range(unknown - len(self.mysteries))]


def choose(view: FishView, moves: list[str], strength: Strength, dice: Random) -> str:
    if strength is Strength.EASY or len(moves) == 1:
        return dice.choice(moves)
    moves = dice.sample(moves, len(moves))
    appeal = _first_impulse(view) if strength is Strength.FAIR else _reckoning(view)
    return max(moves, key=appeal)


def _first_impulse(view: FishView) -> Callable[[str], float]:
    """Ask whoever has just asked for it, or else for the biggest set not lately tried."""
    recent = view.asks[-_FAIR_MEMORY:]
    tried = {(ask.rival, ask.rank) for ask in recent}
    heard = {(ask.seat, ask.rank) for ask in recent} - tried

    def appeal(move: str) -> float:
        target, held = (_asked(view, move), move[0]), sum(card[0] == move[0] for card in view.hand)
        return _SURE if target in heard else held * (target not in tried)

    return appeal


def _reckoning(view: FishView) -> Callable[[str], float]:
    hands, held = recall(view), Counter(card[0] for card in view.hand)
    unplaced = Counter({rank: 4 for rank in RANKS if rank not in "".join(view.books)}) - held
    for seat, hand in enumerate(hands):
        if seat != view.seat:
            unplaced -= hand.ranks
    # Of two players, the one on turn when the stock runs out takes every book that is left. Only
    # fishing out a wish changes who that will be, and it matters more as the end nears.
    swing = (len(hands) == 2) * (1 if view.stock_size % 2 else -1) * 100 / (view.stock_size + 2)

    def appeal(move: str) -> float:
        rank, hand = move[0], hands[_asked(view, move)]
        if hand.ranks[rank]:
            return _SURE
        missing = prod(1 - _chance(rank, unplaced, lacked) for lacked in hand.mysteries)
        wish = missing * _chance(rank, unplaced, set()) if view.stock_size else 0
        return _PRIZES[held[rank]] * (1 - missing + wish) + swing * wish

    return appeal


def _asked(view: FishView, move: str) -> int:
    if "-" in move:
        return int(move[-1])
    return next(seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat)


def _chance(rank: str, unplaced: Counter[str], lacked: set[str]) -> float:
    """How likely one unknown card is to be of a rank."""
    if rank in lacked or not unplaced[rank]:
        return 0
    return unplaced[rank] / sum(count for other, count in unplaced.items() if other not in lacked)


def recall(view: FishView) -> list[KnownHand]:
    hands = [KnownHand() for _ in view.hand_sizes]
    for hand in hands:
        hand.fill_to(cards_each(len(hands)))
    for ask in view.asks:
        asker = hands[ask.seat]
        asker.reveal(ask.rank, 1)
        hands[ask.rival].lose(ask.rank, ask.caught)
        asker.ranks[ask.rank] += ask.caught + ask.got_wish
        if ask.fished and not ask.got_wish:
            asker.mysteries.append({ask.rank})
        for rank in ask.booked:
            asker.lose(rank, 4)
        for hand, size in zip(hands, ask.hand_sizes_after, strict=True):
            hand.fill_to(size)
    return hands
