"""A pack of cards, and hands dealt from a stock. A card is its rank and suit: "TH"."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Self

from chalicelib.core.schema import Schema
from chalicelib.tables.rules.contract import TableState, replaced

RANKS = "23456789TJQKA"
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}

Cards = tuple[str, ...]


class HandView(Schema):
    """What a seat knows of any game with hidden hands."""

    hand: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int


class Dealt(TableState):
    hands: tuple[Cards, ...]
    stock: Cards

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def seat_after(self, turns: int = 1) -> int:
        return (self.seat + turns) % len(self.hands)

    def holding(self, seat: int, cards: Iterable[str]) -> Self:
        return self.but(hands=replaced(self.hands, seat, tuple(cards)))

    def drawing(self, seat: int, count: int = 1) -> Self:
        drawn = self.holding(seat, self.hands[seat] + self.stock[:count])
        return drawn.but(stock=self.stock[count:])

    def without(self, card: str) -> Self:
        at = self.hand.index(card)
        return self.holding(self.seat, self.hand[:at] + self.hand[at + 1 :])

    def known_to(self, seat: int) -> dict[str, Any]:
        """The fields of a `HandView`."""
        sizes = tuple(map(len, self.hands))
        return {"hand": self.hands[seat], "hand_sizes": sizes, "stock_size": len(self.stock)}


def shuffled(pack: Cards, dice: Random) -> Cards:
    return tuple(dice.sample(pack, len(pack)))


def deal(pack: Cards, seats: int, each: int, dice: Random) -> tuple[tuple[Cards, ...], Cards]:
    """The hands, and the stock that is left."""
    cards = shuffled(pack, dice)
    hands = tuple(cards[seat * each : (seat + 1) * each] for seat in range(seats))
    return hands, cards[seats * each :]


def turn_up(stock: Cards, is_plain: Callable[[str], bool]) -> tuple[str, Cards]:
    """The first card that can start a pile, and the stock without it."""
    at = next(at for at, card in enumerate(stock) if is_plain(card))
    return stock[at], stock[at + 1 :] + stock[:at]


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def card_name(card: str) -> str:
    return f"the {rank_name(card[0])} of {SUITS[card[1]]}"
