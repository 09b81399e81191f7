"""Five hands of blackjack against one dealer, for play chips.

Four packs are shuffled for each hand. The dealer peeks and stands on every 17, and a blackjack
pays 3 to 2. Any two cards double, equal values split up to four hands, and split aces get one card.
The first two cards may be surrendered for half the bet, once the dealer has peeked.
"""

from random import Random
from typing import Literal

from chalicelib.core.schema import Schema
from chalicelib.tables.rules.cards import PACK, Cards, shuffled
from chalicelib.tables.rules.contract import (
    DEAL,
    TableGame,
    TableOutcome,
    TableState,
    Told,
    highest,
    replaced,
)

HANDS = 5
_CHIPS = 200
_BETS = (10, 20, 50, 100)
_TOLD = {
    "hit": Told("took a card", "card"),
    "stand": Told("stood"),
    "double": Told("doubled", "chips"),
    "split": Told("split", "card"),
    "surrender": Told("surrendered", "draw"),
    "insure": Told("took insurance", "chips"),
    "decline": Told("declined insurance"),
    DEAL: Told("cleared the table", "draw"),
}


class Box(Schema):
    """One bet and its cards. A split gives a seat another."""

    seat: int
    bet: int
    cards: Cards = ()
    total: int = 0
    was_split: bool = False
    surrendered: bool = False
    done: bool = False
    # What came back at the end of the hand, the bet included.
    returned: int | None = None

    def given(self, *cards: str) -> "Box":
        held = self.cards + cards
        has_split_ace = self.was_split and held[0][0] == "A"
        return self.but(cards=held, total=total(held), done=total(held) >= 21 or has_split_ace)


class BlackjackView(TableState):
    phase: Literal["bet", "insure", "play"] = "bet"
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

    @property
    def solvent(self) -> list[int]:
        """The seats that can afford a bet, in order of betting. The first seat moves round."""
        seats = len(self.chips)
        order = ((self.hand_number - 1 + step) % seats for step in range(seats))
        return [seat for seat in order if self.chips[seat] >= min(_BETS)]

    @property
    def first_box(self) -> int:
        """Where the mover's bet lies."""
        return next(at for at, box in enumerate(self.boxes) if box.seat == self.seat)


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
            can_pay = chips >= state.boxes[state.first_box].bet // 2
            return ["insure", "decline"] if can_pay else ["decline"]
        if state.active is None:
            return [DEAL]
        box = state.boxes[state.active]
        if len(box.cards) > 2:
            return ["hit", "stand"]
        can_match = chips >= box.bet
        has_room = sum(other.seat == box.seat for other in state.boxes) < 4
        is_pair = total(box.cards[:1]) == total(box.cards[1:])
        extras = {
            "double": can_match,
            "split": can_match and is_pair and has_room,
            "surrender": not box.was_split,
        }
        return ["hit", "stand", *(move for move, is_open in extras.items() if is_open)]

    def apply(self, state: BlackjackState, move: str, dice: Random) -> BlackjackState:
        if state.phase == "bet":
            return _bet(state, int(move), dice)
        if state.phase == "insure":
            return _insure(state, move == "insure")
        if state.active is None:
            cleared = BlackjackState(chips=state.chips, hand_number=state.hand_number + 1)
            return cleared.but(seat=cleared.solvent[0])
        return _play_on(_act(state, state.active, move))

    def tell(self, before: BlackjackState, move: str, after: BlackjackState) -> Told:
        return _TOLD.get(move, Told(f"bet {move}", "chips"))

    def view(self, state: BlackjackState, seat: int) -> BlackjackView:
        return BlackjackView(**state.model_dump(exclude={"stock"}))

    def result(self, state: BlackjackState) -> TableOutcome | None:
        if state.between_hands and (state.hand_number == HANDS or len(state.solvent) < 2):
            return highest(state.chips, f"Most chips: {max(state.chips)}")
        return None


def low_total(cards: Cards) -> int:
    return sum(min("A23456789TJQK".index(card[0]) + 1, 10) for card in cards)


def total(cards: Cards) -> int:
    low = low_total(cards)
    return low + 10 if low <= 11 and any(card[0] == "A" for card in cards) else low


def _is_blackjack(cards: Cards) -> bool:
    return len(cards) == 2 and total(cards) == 21


def _spend(state: BlackjackState, amount: int) -> BlackjackState:
    return state.but(chips=replaced(state.chips, state.seat, state.chips[state.seat] - amount))


def _bet(state: BlackjackState, bet: int, dice: Random) -> BlackjackState:
    state = _spend(state, bet).but(boxes=(*state.boxes, Box(seat=state.seat, bet=bet)))
    have_bet = {box.seat for box in state.boxes}
    if to_bet := [seat for seat in state.solvent if seat not in have_bet]:
        return state.but(seat=to_bet[0])
    shoe = iter(shuffled(PACK * 4, dice))
    boxes = tuple(box.given(next(shoe), next(shoe)) for box in state.boxes)
    dealer = (next(shoe),)
    state = state.but(boxes=boxes, dealer=dealer, dealer_total=total(dealer), stock=tuple(shoe))
    return state.but(phase="insure", seat=boxes[0].seat) if dealer[0][0] == "A" else _play_on(state)


def _insure(state: BlackjackState, is_wanted: bool) -> BlackjackState:
    at = state.first_box
    if is_wanted:
        state = _spend(state, state.boxes[at].bet // 2).but(insured=(*state.insured, state.seat))
    to_ask = state.boxes[at + 1 :]
    return state.but(seat=to_ask[0].seat) if to_ask else _play_on(state)


def _act(state: BlackjackState, at: int, move: str) -> BlackjackState:
    box, shoe = state.boxes[at], iter(state.stock)
    if move == "stand":
        boxes = [box.but(done=True)]
    elif move == "surrender":
        boxes = [box.but(done=True, surrendered=True)]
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
    is_contested = any(_waits_on_dealer(box) for box in state.boxes)
    while is_contested and total(dealer) < 17:
        dealer += (next(shoe),)
    boxes = tuple(box.but(done=True, returned=_returned(box, dealer)) for box in state.boxes)
    chips = list(state.chips)
    for box in boxes:
        is_covered = box.seat in state.insured and _is_blackjack(dealer)
        chips[box.seat] += (box.returned or 0) + is_covered * box.bet * 3 // 2
    return state.but(
        phase="play",
        between_hands=True,
        boxes=boxes,
        chips=tuple(chips),
        dealer=dealer,
        dealer_total=total(dealer),
        stock=(),
    )


def _is_natural(box: Box) -> bool:
    return _is_blackjack(box.cards) and not box.was_split


def _waits_on_dealer(box: Box) -> bool:
    return box.total <= 21 and not box.surrendered and not _is_natural(box)


def _returned(box: Box, dealer: Cards) -> int:
    if _is_blackjack(dealer):
        return box.bet if _is_natural(box) else 0
    if box.surrendered:
        return box.bet // 2
    if _is_natural(box):
        return box.bet * 5 // 2
    if box.total > 21 or box.total < total(dealer) <= 21:
        return 0
    return box.bet if box.total == total(dealer) else 2 * box.bet


RULES = Blackjack()
