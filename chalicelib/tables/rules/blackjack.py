"""Five hands of blackjack against one dealer, for play chips.

Four packs are shuffled for each hand. The dealer peeks and stands on every 17, and a blackjack
pays 3 to 2. Any two cards double, equal values split up to four hands, and split aces get one card.
"""

from random import Random
from typing import Literal

from chalicelib.core.schema import Schema
from chalicelib.tables.rules.cards import PACK, Cards, shuffled
from chalicelib.tables.rules.contract import (
    Strength,
    TableGame,
    TableOutcome,
    TableState,
    highest,
    replaced,
)

HANDS = 5
_CHIPS = 200
_BETS = (10, 20, 50)
_TOLD = {
    "hit": "took a card",
    "stand": "stood",
    "double": "doubled",
    "split": "split",
    "insure": "took insurance",
    "decline": "declined insurance",
    "deal": "cleared the table",
}


class Box(Schema):
    """One bet and its cards. A split gives a seat another."""

    seat: int
    bet: int
    cards: Cards = ()
    total: int = 0
    was_split: bool = False
    done: bool = False
    # What came back at the end of the hand, the bet included.
    returned: int | None = None

    def given(self, *cards: str) -> "Box":
        held = self.cards + cards
        has_split_ace = self.was_split and held[0][0] == "A"
        return self.but(cards=held, total=total(held), done=total(held) >= 21 or has_split_ace)


class BlackjackView(TableState):
    phase: Literal["bet", "insure", "play", "paid"] = "bet"
    hand_number: int = 1
    chips: tuple[int, ...]
    boxes: tuple[Box, ...] = ()
    insured: tuple[int, ...] = ()
    # The dealer's cards that are face up.
    dealer: Cards = ()
    dealer_total: int = 0

    @property
    def active(self) -> int | None:
        return next((at for at, box in enumerate(self.boxes) if not box.done), None)


class BlackjackState(BlackjackView):
    # The dealer's face-down card is the last of these.
    stock: Cards = ()


class Blackjack(TableGame[BlackjackState, BlackjackView]):
    state_type = BlackjackState

    def setup(self, seats: int, dice: Random) -> BlackjackState:
        return BlackjackState(chips=(_CHIPS,) * seats)

    def moves(self, state: BlackjackState) -> list[str]:
        chips = state.chips[state.seat]
        if state.phase == "bet":
            return [str(bet) for bet in _BETS if bet <= chips]
        if state.phase == "insure":
            return (
                ["insure", "decline"] if chips >= state.boxes[state.seat].bet // 2 else ["decline"]
            )
        if state.active is None:
            return ["deal"]
        box = state.boxes[state.active]
        if len(box.cards) > 2 or chips < box.bet:
            return ["hit", "stand"]
        has_room = sum(other.seat == box.seat for other in state.boxes) < 4
        is_pair = total(box.cards[:1]) == total(box.cards[1:])
        return ["hit", "stand", "double", *["split"] * (is_pair and has_room)]

    def apply(self, state: BlackjackState, move: str, dice: Random) -> BlackjackState:
        if state.phase == "bet":
            return _bet(state, int(move), dice)
        if state.phase == "insure":
            return _insure(state, move == "insure")
        if state.active is None:
            return BlackjackState(chips=state.chips, hand_number=state.hand_number + 1)
        return _play_on(_act(state, state.active, move))

    def tell(self, before: BlackjackState, move: str, after: BlackjackState) -> str:
        return _TOLD.get(move, f"bet {move}")

    def view(self, state: BlackjackState, seat: int) -> BlackjackView:
        return BlackjackView(**state.model_dump(exclude={"stock"}))

    def result(self, state: BlackjackState) -> TableOutcome | None:
        if state.phase == "paid" and (state.hand_number == HANDS or min(state.chips) < min(_BETS)):
            return highest(state.chips, f"Most chips: {max(state.chips)}")
        return None

    def choose(
        self, view: BlackjackView, moves: list[str], strength: Strength, dice: Random
    ) -> str:
        if view.phase == "bet":
            behind = max(view.chips) - view.chips[view.seat]
            return min(moves, key=lambda bet: abs(int(bet) - behind - 15))
        if view.phase != "play" or view.active is None:
            return moves[-1]
        return _basic_strategy(view.boxes[view.active], view.dealer_total, moves)


def _low_total(cards: Cards) -> int:
    return sum(min("A23456789TJQK".index(card[0]) + 1, 10) for card in cards)


def total(cards: Cards) -> int:
    low = _low_total(cards)
    return low + 10 if low <= 11 and any(card[0] == "A" for card in cards) else low


def _is_blackjack(cards: Cards) -> bool:
    return len(cards) == 2 and total(cards) == 21


def _spend(state: BlackjackState, amount: int) -> BlackjackState:
    return state.but(chips=replaced(state.chips, state.seat, state.chips[state.seat] - amount))


def _bet(state: BlackjackState, bet: int, dice: Random) -> BlackjackState:
    state = _spend(state, bet).but(boxes=(*state.boxes, Box(seat=state.seat, bet=bet)))
    if len(state.boxes) < len(state.chips):
        return state.but(seat=state.seat + 1)
    shoe = iter(shuffled(PACK * 4, dice))
    boxes = tuple(box.given(next(shoe), next(shoe)) for box in state.boxes)
    dealer = (next(shoe),)
    state = state.but(
        seat=0, boxes=boxes, dealer=dealer, dealer_total=total(dealer), stock=tuple(shoe)
    )
    return state.but(phase="insure") if dealer[0][0] == "A" else _play_on(state)


def _insure(state: BlackjackState, is_wanted: bool) -> BlackjackState:
    if is_wanted:
        state = _spend(state, state.boxes[state.seat].bet // 2).but(
            insured=(*state.insured, state.seat)
        )
    return state.but(seat=state.seat + 1) if state.seat + 1 < len(state.chips) else _play_on(state)


def _act(state: BlackjackState, at: int, move: str) -> BlackjackState:
    box, shoe = state.boxes[at], iter(state.stock)
    if move == "stand":
        boxes = [box.but(done=True)]
    elif move == "hit":
        boxes = [box.given(next(shoe))]
    elif move == "double":
        boxes = [box.given(next(shoe)).but(bet=2 * box.bet, done=True)]
    else:
        boxes = [box.but(cards=(card,), was_split=True).given(next(shoe)) for card in box.cards]
    state = _spend(state, sum(new.bet for new in boxes) - box.bet)
    return state.but(boxes=(*state.boxes[:at], *boxes, *state.boxes[at + 1 :]), stock=tuple(shoe))


def _play_on(state: BlackjackState) -> BlackjackState:
    """Go to the next open box, or else play the dealer's hand and pay."""
    dealer, shoe = (*state.dealer, state.stock[-1]), iter(state.stock)
    if state.active is not None and not _is_blackjack(dealer):
        return state.but(phase="play", seat=state.boxes[state.active].seat)
    while total(dealer) < 17:
        dealer += (next(shoe),)
    boxes = tuple(box.but(done=True, returned=_returned(box, dealer)) for box in state.boxes)
    chips = list(state.chips)
    for box in boxes:
        is_covered = box.seat in state.insured and _is_blackjack(dealer)
        chips[box.seat] += (box.returned or 0) + is_covered * box.bet * 3 // 2
    return state.but(
        phase="paid",
        seat=0,
        boxes=boxes,
        chips=tuple(chips),
        dealer=dealer,
        dealer_total=total(dealer),
        stock=(),
    )


def _returned(box: Box, dealer: Cards) -> int:
    has_blackjack = _is_blackjack(box.cards) and not box.was_split
    if _is_blackjack(dealer):
        return box.bet if has_blackjack else 0
    if has_blackjack:
        return box.bet * 5 // 2
    if box.total > 21 or box.total < total(dealer) <= 21:
        return 0
    return box.bet if box.total == total(dealer) else 2 * box.bet


def _basic_strategy(box: Box, shown: int, moves: list[str]) -> str:
    rank, is_soft = box.cards[0][0], box.total != _low_total(box.cards)
    if "split" in moves and (rank in "A8" or (rank in "23679" and shown <= 6)):
        return "split"
    if is_soft:
        should_double = box.total <= 18 and shown in (5, 6)
        should_stand = box.total >= 19 or (box.total == 18 and shown <= 8)
    else:
        should_double = (box.total in (10, 11) and shown < box.total) or (
            box.total == 9 and 3 <= shown <= 6
        )
        should_stand = box.total >= (17 if shown > 6 else 12 if shown > 3 else 13)
    if should_double and "double" in moves:
        return "double"
    return "stand" if should_stand else "hit"


RULES = Blackjack()
