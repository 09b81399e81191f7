"""Dominoes. Easy lays any tile, fair the heaviest, and hard counts tiles and recalls knocks."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.computers.memory import Memory
from chalicelib.tables.rules.dominoes import TILES, DominoesView, ends, extended, pips


def choose(view: DominoesView, moves: list[str], strength: Strength, dice: Random) -> str:
    if strength is Strength.EASY or len(moves) == 1:
        return dice.choice(moves)
    if strength is Strength.FAIR:
        return max(moves, key=lambda move: (move[0] == move[1], pips(move)))
    memory = Memory(view, TILES, ("".join(sorted(tile)) for tile in view.line), set)
    return max(moves, key=lambda move: _appeal(view, memory, move))


def _appeal(view: DominoesView, memory: Memory, move: str) -> float:
    """Strand the next seat, shed weight and doubles, and keep a hand that can follow anything."""
    tile, open_ends = move[:2], ends(extended(view.line, move))
    kept = set("".join(held for held in view.hand if held != tile))
    # With few matching tiles left to find, being stuck means a long draw.
    cost_of_stuck = 5 + 8 * (1 - memory.share_with(*open_ends))
    return (
        memory.chance_of_none(*open_ends) * cost_of_stuck
        + pips(tile) / 4
        + 2 * (tile[0] == tile[1])
        + 2 * sum(end in kept for end in open_ends)
        + len(kept)
    )
