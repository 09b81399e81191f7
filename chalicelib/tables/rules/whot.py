"""Whot as it is played in Nigeria. A card is its shape and number: "star:7"."""

from random import Random

from chalicelib.tables.rules.cards import Cards, Dealt, HandView, deal, turn_up
from chalicelib.tables.rules.contract import (
    Strength,
    TableGame,
    TableOutcome,
    counted,
    highest,
    won,
)

_SHAPES = {
    "circle": (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    "triangle": (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    "cross": (1, 2, 3, 5, 7, 10, 11, 13, 14),
    "square": (1, 2, 3, 5, 7, 10, 11, 13, 14),
    "star": (1, 2, 3, 4, 5, 7, 8),
}
WHOT = "whot:20"
PACK = (*(f"{shape}:{number}" for shape in _SHAPES for number in _SHAPES[shape]), *[WHOT] * 5)

_HOLD_ON, _SUSPENSION, _GENERAL_MARKET = 1, 8, 14
_PICKS = {2: 2, 5: 3}
_CALLS = {1: "Hold on", 2: "Pick two", 5: "Pick three", 8: "Suspension", 14: "General market"}


class WhotState(Dealt):
    pile: Cards
    shape: str
    # The cards that the mover must pick, unless they pass the debt on with the same number.
    owed: int = 0


class WhotView(HandView):
    pile: Cards
    shape: str
    owed: int


class Whot(TableGame[WhotState, WhotView]):
    state_type = WhotState

    def setup(self, seats: int, dice: Random) -> WhotState:
        hands, stock = deal(PACK, seats, 6 if seats == 2 else 5, dice)
        top, stock = turn_up(stock, lambda card: card != WHOT and _number(card) not in _CALLS)
        return WhotState(hands=hands, stock=stock, pile=(top,), shape=_shape(top))

    def moves(self, state: WhotState) -> list[str]:
        plays = [
            card
            for card in state.hand
            if card != WHOT
            if _number(card) == _number(state.pile[-1])
            or (_shape(card) == state.shape and not state.owed)
        ]
        if WHOT in state.hand and not state.owed:
            plays += [f"{WHOT}-{shape}" for shape in _SHAPES]
        return [*plays, "draw"]

    def apply(self, state: WhotState, move: str, dice: Random) -> WhotState:
        if move == "draw":
            return state.drawing(state.seat, state.owed or 1).but(seat=state.seat_after(), owed=0)
        card, _, called = move.partition("-")
        number, state = _number(card), state.without(card)
        if number == _GENERAL_MARKET:
            for turns in range(1, len(state.hands)):
                state = state.drawing(state.seat_after(turns))
        return state.but(
            seat=state.seat_after({_HOLD_ON: 0, _GENERAL_MARKET: 0, _SUSPENSION: 2}.get(number, 1)),
            pile=(*state.pile, card),
            shape=called or _shape(card),
            owed=state.owed + _PICKS.get(number, 0),
        )

    def tell(self, before: WhotState, move: str, after: WhotState) -> str:
        if move == "draw":
            return f"went to market for {counted(len(before.stock) - len(after.stock), 'card')}"
        if move.startswith(WHOT):
            return f"played Whot and called for a {after.shape}"
        calls = [_CALLS.get(_number(move)), len(before.hand) == 2 and "Last card"]
        return f"played {after.shape} {_number(move)}" + "".join(
            f". {call}" for call in calls if call
        )

    def view(self, state: WhotState, seat: int) -> WhotView:
        return WhotView(
            **state.known_to(seat), pile=state.pile[-3:], shape=state.shape, owed=state.owed
        )

    def result(self, state: WhotState) -> TableOutcome | None:
        if () in state.hands:
            return won(state.hands.index(()), "Check up: first out of cards")
        if state.stock:
            return None
        scores = [-sum(map(_penalty, hand)) for hand in state.hands]
        return highest(scores, "The market is empty, so the lowest hand wins")

    def choose(self, view: WhotView, moves: list[str], strength: Strength, dice: Random) -> str:
        """Attack first, keep Whot for last, and steer towards the longest shape."""
        shapes = [_shape(card) for card in view.hand]

        def appeal(move: str) -> tuple[bool, bool, int]:
            card, _, called = move.partition("-")
            return not called, _number(card) in _CALLS, shapes.count(called or _shape(card))

        return max((move for move in moves if move != "draw"), key=appeal, default="draw")


def _shape(card: str) -> str:
    return card.partition(":")[0]


def _number(card: str) -> int:
    return int(card.partition(":")[2])


def _penalty(card: str) -> int:
    return _number(card) * (2 if _shape(card) == "star" else 1)


RULES = Whot()
