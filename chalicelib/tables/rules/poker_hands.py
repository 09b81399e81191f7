"""How poker hands rank."""

from collections.abc import Sequence

from chalicelib.tables.rules.cards import RANKS, SUITS

NAMES = (
    "High card",
    "A pair",
    "Two pair",
    "Three of a kind",
    "A straight",
    "A flush",
    "A full house",
    "Four of a kind",
    "A straight flush",
)
_VALUES = {rank: value for value, rank in enumerate(RANKS, 2)}
_ACE = 14


def ranking(cards: Sequence[str]) -> tuple[int, ...]:
    """The best five of up to seven cards: an index into `NAMES`, then what breaks a tie."""
    values = sorted((_VALUES[card[0]] for card in cards), reverse=True)
    suits = [card[1] for card in cards]
    suit = max(SUITS, key=suits.count)
    if suits.count(suit) >= 5:
        # Seven cards cannot hold both a flush and a full house or four of a kind.
        flush = sorted((_VALUES[card[0]] for card in cards if card[1] == suit), reverse=True)
        return (8, top) if (top := _straight(flush)) else (5, *flush[:5])
    grouped = sorted(values, key=values.count, reverse=True)
    most = values.count(grouped[0])
    has_second_pair = len(grouped) > most and values.count(grouped[most]) > 1
    if most == 4:
        return 7, grouped[0], max(grouped[4:], default=0)
    if most == 3 and has_second_pair:
        return 6, grouped[0], grouped[3]
    if top := _straight(values):
        return 4, top
    if has_second_pair:
        return 2, grouped[0], grouped[2], max(grouped[4:], default=0)
    return {3: 3, 2: 1, 1: 0}[most], *grouped[:5]


def _straight(values: list[int]) -> int:
    """The top card of the highest run of five, or 0. An ace also counts as one."""
    held = {*values, 1} if _ACE in values else set(values)
    return next((top for top in values if held.issuperset(range(top - 4, top))), 0)
