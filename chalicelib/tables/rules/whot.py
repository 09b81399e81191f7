"""Whot as it is played in Nigeria. A card is its shape and number: "star:7"."""

from random import Random

from chalicelib.tables.rules.cards import Cards, deal, turn_up
from chalicelib.tables.rules.contract import Told, counted
from chalicelib.tables.rules.shedding import SheddingGame, SheddingState, SheddingView

SHAPES = {
    "circle": (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    "triangle": (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    "cross": (1, 2, 3, 5, 7, 10, 11, 13, 14),
    "square": (1, 2, 3, 5, 7, 10, 11, 13, 14),
    "star": (1, 2, 3, 4, 5, 7, 8),
}
WHOT = "whot:20"
PACK = (*(f"{shape}:{number}" for shape in SHAPES for number in SHAPES[shape]), *[WHOT] * 5)

GENERAL_MARKET = 14
# How many seats on the turn goes after a number, if not one.
TURNS = {1: 0, 8: 2, GENERAL_MARKET: 0}
PICKS = {2: 2, 5: 3}
CALLS = {1: "Hold on", 2: "Pick two", 5: "Pick three", 8: "Suspension", 14: "General market"}


class WhotState(SheddingState):
    pile: Cards
    shape: str
    # The cards that the mover must pick, unless they pass the debt on with the same number.
    owed: int = 0


class WhotView(SheddingView):
    pile: Cards
    shape: str
    owed: int


class Whot(SheddingGame[WhotState, WhotView]):
    state_type = WhotState

    def new_hand(self, seats: int, leader: int, dice: Random) -> WhotState:
        hands, stock = deal(PACK, seats, 6 if seats == 2 else 5, dice)
        top, stock = turn_up(stock, lambda card: card != WHOT and number_of(card) not in CALLS)
        return WhotState(seat=leader, hands=hands, stock=stock, pile=(top,), shape=shape_of(top))

    def plays(self, state: WhotState) -> list[str]:
        return [*following(state.hand, state.pile[-1], state.shape, state.owed), "draw"]

    def play(self, state: WhotState, move: str, dice: Random) -> WhotState:
        if move == "draw":
            top = str(number_of(state.pile[-1]))
            wanted = (top,) if state.owed else (top, state.shape, shape_of(WHOT))
            picked = state.picking(state.seat, state.owed or 1, wanted)
            return picked.but(seat=state.seat_after(), owed=0)
        card, _, called = move.partition("-")
        number, state = number_of(card), state.playing(card)
        if number == GENERAL_MARKET:
            for turns in range(1, len(state.hands)):
                state = state.picking(state.seat_after(turns), 1)
        return state.but(
            seat=state.seat_after(TURNS.get(number, 1)),
            pile=(*state.pile, card),
            shape=called or shape_of(card),
            owed=state.owed + PICKS.get(number, 0),
        )

    def tell_play(self, before: WhotState, move: str, after: WhotState) -> Told:
        if move == "draw":
            picked = counted(len(before.stock) - len(after.stock), "card")
            return Told(f"went to market for {picked}", "draw")
        if move.startswith(WHOT):
            words, call = f"played Whot, calling for a {after.shape}", None
        else:
            words, call = f"played {after.shape} {number_of(move)}", CALLS.get(number_of(move))
        if after.between_hands:
            return Told(words)
        said = filter(None, (words, call, "Last card" if len(before.hand) == 2 else None))
        return Told(". ".join(said), "capture" if call else "card")

    def is_blocked(self, state: WhotState) -> bool:
        return not state.stock

    def points(self, card: str) -> int:
        return penalty(card)

    def view(self, state: WhotState, seat: int) -> WhotView:
        return WhotView(**state.known_to(seat), pile=state.pile, shape=state.shape, owed=state.owed)


def following(hand: Cards, top: str, shape: str, owed: int) -> list[str]:
    """The moves that lay one of these cards."""
    plays = [
        card
        for card in hand
        if card != WHOT
        if number_of(card) == number_of(top) or (shape_of(card) == shape and not owed)
    ]
    if WHOT in hand and not owed:
        plays += [f"{WHOT}-{called}" for called in SHAPES]
    return plays


def shape_of(card: str) -> str:
    return card.partition(":")[0]


def number_of(card: str) -> int:
    return int(card.partition(":")[2])


def penalty(card: str) -> int:
    return number_of(card) * (2 if shape_of(card) == "star" else 1)


RULES = Whot()
