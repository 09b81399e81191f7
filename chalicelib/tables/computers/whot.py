"""Whot. Easy lays any card, fair attacks first, and hard plans runs and recalls who lacks what."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.memory import Memory
from chalicelib.tables.rules import whot
from chalicelib.tables.rules.cards import Cards
from chalicelib.tables.rules.whot import WHOT, WhotView, number_of, shape_of

# Worth is counted in cards shed from its own hand.
_GOING_OUT, _CARD_DEALT, _STRANDING, _FOLLOWER = 100.0, 0.7, 1.5, 0.3
# Runs are followed only this far, or a hand full of ones and eights would take too long.
_LONGEST_RUN = 4


def choose(view: WhotView, moves: list[str], strength: Strength, dice: Random) -> str:
    plays = [move for move in moves if move != "draw"] or moves
    if strength is Strength.EASY or len(plays) == 1:
        return dice.choice(plays)
    if strength is Strength.FAIR:
        return max(plays, key=lambda move: _first_impulse(view.hand, move))
    memory = Memory(view, whot.PACK, view.pile, lambda card: card.split(":"))
    return max(plays, key=lambda move: _best_run(view, memory, view.hand, move, _LONGEST_RUN))


def _first_impulse(hand: Cards, move: str) -> tuple[bool, bool, int]:
    """Attack first, keep Whot for last, and steer towards the longest shape."""
    card, _, called = move.partition("-")
    shapes = [shape_of(held) for held in hand]
    return not called, number_of(card) in whot.CALLS, shapes.count(called or shape_of(card))


def _best_run(view: WhotView, memory: Memory, hand: Cards, move: str, reach: int) -> float:
    """What this move and the best that can follow it in the same turn are worth."""
    card, _, called = move.partition("-")
    number, shape, at = number_of(card), called or shape_of(card), hand.index(card)
    hand = hand[:at] + hand[at + 1 :]
    if not hand:
        return _GOING_OUT
    if whot.TURNS.get(number, 1) % len(view.hand_sizes) == 0 and reach:
        dealt = _CARD_DEALT * (number == whot.GENERAL_MARKET)
        onward = whot.following(hand, card, shape, owed=0)
        runs = (_best_run(view, memory, hand, then, reach - 1) for then in onward)
        return dealt + max(runs, default=_worth(view, hand) - 1)
    if number in whot.PICKS:
        stuck, debt = memory.chance_of_none(str(number)), view.owed + whot.PICKS[number]
        is_covered = any(number_of(held) == number for held in hand)
        gain = _CARD_DEALT * (stuck * debt - (1 - stuck) * (not is_covered) * 2 * debt)
    else:
        stuck = memory.chance_of_none(str(number), shape, shape_of(WHOT))
        gain = _STRANDING * stuck
    followers = sum(shape_of(held) == shape for held in hand)
    return _worth(view, hand) + gain + _FOLLOWER * min(followers, 2)


def _worth(view: WhotView, hand: Cards) -> float:
    """Every card is a burden, but less so one that is wild, attacks or gives another turn."""
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    # Points in hand matter once the count is near.
    is_ending = fewest <= 2 or view.stock_size <= 4
    numbers = [number_of(card) for card in hand]
    return (
        hand.count(WHOT)
        + 0.6 * sum(number in whot.PICKS for number in numbers)
        + 0.5 * sum(number in whot.TURNS for number in numbers)
        + 0.1 * len(set(map(shape_of, hand)))
        - (0.06 if is_ending else 0.02) * sum(map(whot.penalty, hand))
        - len(hand)
    )
