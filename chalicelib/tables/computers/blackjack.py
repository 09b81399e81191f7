"""Blackjack at one strength: basic strategy, with bets sized to catch the leader."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.rules.blackjack import BlackjackView, Box, low_total

# Each table gives the dealer's cards against which to act. An ace is 11.
_SPLITS = {
    "A": range(2, 12),
    "8": range(2, 12),
    "9": (2, 3, 4, 5, 6, 8, 9),
    "7": range(2, 8),
    "6": range(2, 7),
    "4": (5, 6),
    "3": range(2, 8),
    "2": range(2, 8),
}
_SURRENDERS = {16: (9, 10, 11), 15: (10,)}
_HARD_DOUBLES = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
_SOFT_DOUBLES = {
    13: (5, 6),
    14: (5, 6),
    15: (4, 5, 6),
    16: (4, 5, 6),
    17: range(3, 7),
    18: range(3, 7),
}


def choose(view: BlackjackView, moves: list[str], strength: Strength, dice: Random) -> str:
    if view.phase == "bet":
        staked = {box.seat: box.bet for box in view.boxes}
        leader = max(chips + staked.get(seat, 0) for seat, chips in enumerate(view.chips))
        behind = leader - view.chips[view.seat]
        return min(moves, key=lambda bet: abs(int(bet) - behind - 15))
    if view.phase == "insure" or view.active is None:
        return moves[-1]
    return _basic_strategy(view.boxes[view.active], view.dealer_total, moves)


def _basic_strategy(box: Box, shown: int, moves: list[str]) -> str:
    is_soft = box.total != low_total(box.cards)
    if "split" in moves and shown in _SPLITS.get(box.cards[0][0], ()):
        return "split"
    if "surrender" in moves and not is_soft and shown in _SURRENDERS.get(box.total, ()):
        return "surrender"
    doubles = _SOFT_DOUBLES if is_soft else _HARD_DOUBLES
    if "double" in moves and shown in doubles.get(box.total, ()):
        return "double"
    if is_soft:
        stands_on = 18 if shown <= 8 else 19
    else:
        stands_on = 17 if shown > 6 else 12 if shown > 3 else 13
    return "stand" if box.total >= stands_on else "hit"
