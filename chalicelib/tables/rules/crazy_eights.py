"""Crazy eights. Draw as often as you like, and pass only when stuck with nothing to draw."""

from random import Random

from chalicelib.tables.rules.cards import PACK, SUITS, Cards, card_name, deal, shuffled, turn_up
from chalicelib.tables.rules.contract import Told
from chalicelib.tables.rules.shedding import SheddingGame, SheddingState, SheddingView

_PENALTIES = {"8": 50, "A": 1, "T": 10, "J": 10, "Q": 10, "K": 10}
# Without a limit, players who keep drawing could make a hand last for ever.
_RESHUFFLES = 2


class EightsState(SheddingState):
    pile: Cards
    # The suit to follow, which an eight can make differ from the top card's.
    suit: str
    passes: int = 0
    reshuffles: int = 0


class EightsView(SheddingView):
    pile: Cards
    suit: str


class CrazyEights(SheddingGame[EightsState, EightsView]):
    state_type = EightsState

    def new_hand(self, seats: int, leader: int, dice: Random) -> EightsState:
        hands, stock = deal(PACK, seats, 7 if seats == 2 else 5, dice)
        top, stock = turn_up(stock, lambda card: card[0] != "8")
        return EightsState(seat=leader, hands=hands, stock=stock, pile=(top,), suit=top[1])

    def plays(self, state: EightsState) -> list[str]:
        plays = []
        for card in state.hand:
            if card[0] == "8":
                plays += [f"{card}-{suit}" for suit in SUITS]
            elif card[0] == state.pile[-1][0] or card[1] == state.suit:
                plays.append(card)
        return [*plays, "draw"] if state.stock else plays or ["pass"]

    def play(self, state: EightsState, move: str, dice: Random) -> EightsState:
        wanted = (state.pile[-1][0], state.suit, "8")
        if move == "draw":
            return _restocked(state.picking(state.seat, 1, wanted), dice)
        if move == "pass":
            passed = state.picking(state.seat, 0, wanted)
            return passed.but(seat=state.seat_after(), passes=state.passes + 1)
        card, suit = move[:2], move[-1]
        played = state.playing(card).but(
            seat=state.seat_after(), pile=(*state.pile, card), suit=suit, passes=0
        )
        return _restocked(played, dice)

    def tell_play(self, before: EightsState, move: str, after: EightsState) -> Told:
        if "-" in move:
            told = Told(f"played an eight, calling {SUITS[after.suit]}", "capture")
        elif move in ("draw", "pass"):
            told = Told("drew a card" if move == "draw" else "passed", "draw")
        else:
            told = Told(f"played {card_name(move)}", "card")
        if after.reshuffles > before.reshuffles:
            return Told(f"{told.words}. The pile is reshuffled", told.cue)
        return told

    def is_blocked(self, state: EightsState) -> bool:
        return state.passes == len(state.hands)

    def points(self, card: str) -> int:
        return penalty(card)

    def view(self, state: EightsState, seat: int) -> EightsView:
        return EightsView(**state.known_to(seat), pile=state.pile, suit=state.suit)


def penalty(card: str) -> int:
    return _PENALTIES.get(card[0]) or int(card[0])


def _restocked(state: EightsState, dice: Random) -> EightsState:
    """When the stock runs out, all of the pile but its top card becomes a new one."""
    if state.stock or len(state.pile) == 1 or state.reshuffles == _RESHUFFLES or () in state.hands:
        return state
    stock = shuffled(state.pile[:-1], dice)
    return state.but(stock=stock, pile=state.pile[-1:], reshuffles=state.reshuffles + 1)


RULES = CrazyEights()
