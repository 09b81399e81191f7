"""Crazy eights. Easy lays any card, fair saves its eights, and hard also recalls who lacks what."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.memory import Memory
from chalicelib.tables.rules.cards import PACK
from chalicelib.tables.rules.crazy_eights import EightsView, penalty


def choose(view: EightsView, moves: list[str], strength: Strength, dice: Random) -> str:
    plays = [move for move in moves if move != "draw"] or moves
    if strength is Strength.EASY or len(plays) == 1:
        return dice.choice(plays)
    if strength is Strength.FAIR:
        suits = [card[1] for card in view.hand if card[0] != "8"]
        return max(plays, key=lambda move: ("-" not in move, suits.count(move[-1])))
    memory = Memory(view, PACK, view.pile, set)
    return max(plays, key=lambda move: _appeal(view, memory, move))


def _appeal(view: EightsView, memory: Memory, move: str) -> float:
    """Strand the next seat, keep cards to follow with and a spread of suits, and shed weight."""
    card, suit = move[:2], move[-1]
    suits = [held[1] for held in view.hand if held != card and held[0] != "8"]
    stuck = memory.chance_of_none(card[0], suit, "8")
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    # An eight costs 50 if another seat goes out first.
    is_in_danger = fewest <= 2 and len(view.hand) > fewest
    return (
        8 * stuck
        + suits.count(suit)
        + 2 * (suit in suits)
        + len(set(suits))
        + penalty(card) / 10 * (is_in_danger or card[0] != "8")
        - 12 * (card[0] == "8" and not is_in_danger)
    )
