"""Crazy eights. Draw as often as you like, and pass only when stuck with the stock gone."""

from random import Random

from chalicelib.tables.rules.cards import (
    PACK,
    SUITS,
    Cards,
    Dealt,
    HandView,
    card_name,
    deal,
    turn_up,
)
from chalicelib.tables.rules.contract import Strength, TableGame, TableOutcome, highest, won

_PENALTIES = {"8": 50, "A": 1, "T": 10, "J": 10, "Q": 10, "K": 10}


class EightsState(Dealt):
    pile: Cards
    # The suit to follow, which an eight can make differ from the top card's.
    suit: str
    passes: int = 0


class EightsView(HandView):
    pile: Cards
    suit: str


class CrazyEights(TableGame[EightsState, EightsView]):
    state_type = EightsState

    def setup(self, seats: int, dice: Random) -> EightsState:
        hands, stock = deal(PACK, seats, 7 if seats == 2 else 5, dice)
        top, stock = turn_up(stock, lambda card: card[0] != "8")
        return EightsState(hands=hands, stock=stock, pile=(top,), suit=top[1])

    def moves(self, state: EightsState) -> list[str]:
        plays = []
        for card in state.hand:
            if card[0] == "8":
                plays += [f"{card}-{suit}" for suit in SUITS]
            elif card[0] == state.pile[-1][0] or card[1] == state.suit:
                plays.append(card)
        return [*plays, "draw"] if state.stock else plays or ["pass"]

    def apply(self, state: EightsState, move: str, dice: Random) -> EightsState:
        if move == "draw":
            return state.drawing(state.seat)
        if move == "pass":
            return state.but(seat=state.seat_after(), passes=state.passes + 1)
        card, suit = move[:2], move[-1]
        return state.without(card).but(
            seat=state.seat_after(), pile=(*state.pile, card), suit=suit, passes=0
        )

    def tell(self, before: EightsState, move: str, after: EightsState) -> str:
        if "-" in move:
            return f"played an eight and called {SUITS[after.suit]}"
        return {"draw": "drew a card", "pass": "passed"}.get(move) or f"played {card_name(move)}"

    def view(self, state: EightsState, seat: int) -> EightsView:
        return EightsView(**state.known_to(seat), pile=state.pile[-3:], suit=state.suit)

    def result(self, state: EightsState) -> TableOutcome | None:
        if () in state.hands:
            return won(state.hands.index(()), "First out of cards")
        if state.passes < len(state.hands):
            return None
        scores = [-sum(map(_penalty, hand)) for hand in state.hands]
        return highest(scores, "Nobody can play, so the lowest hand wins")

    def choose(self, view: EightsView, moves: list[str], strength: Strength, dice: Random) -> str:
        """Keep eights for last, and steer towards the longest suit."""
        suits = [card[1] for card in view.hand if card[0] != "8"]
        plays = [move for move in moves if move != "draw"] or moves
        return max(plays, key=lambda move: ("-" not in move, suits.count(move[-1])))


def _penalty(card: str) -> int:
    return _PENALTIES.get(card[0]) or int(card[0])


RULES = CrazyEights()
