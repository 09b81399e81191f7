"""Go fish, for the most books over three deals.

A move is a rank and, when there is a choice of whom to ask, a seat: "Q-seat2".
"""

from random import Random
from typing import NamedTuple

from pydantic import Field

from chalicelib.tables.rules.cards import PACK, RANKS, Dealt, HandView, deal, rank_name
from chalicelib.tables.rules.contract import DEAL, TableGame, TableOutcome, Told, highest, replaced

DEALS = 3


class Ask(NamedTuple):
    """One turn, as everybody saw it."""

    seat: int
    rival: int
    rank: str
    caught: int
    fished: bool
    # Whether the card fished out was the one asked for, and so was shown.
    got_wish: bool
    booked: str
    hand_sizes_after: tuple[int, ...]


class FishState(Dealt):
    # For each seat, the ranks laid down as fours.
    books: tuple[str, ...]
    asks: tuple[Ask, ...] = ()
    hand_number: int = 1
    # Each seat's books from earlier deals.
    banked: tuple[int, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(old + len(new) for old, new in zip(self.banked, self.books, strict=True))


class FishView(HandView):
    seat: int
    books: tuple[str, ...]
    scores: tuple[int, ...]
    hand_number: int
    last: Ask | None
    # The computer's memory. A player has their own, so it is not sent.
    asks: tuple[Ask, ...] = Field(exclude=True)


class GoFish(TableGame[FishState, FishView]):
    state_type = FishState

    def setup(self, seats: int, dice: Random) -> FishState:
        return _new_deal((0,) * seats, 1, dice)

    def moves(self, state: FishState) -> list[str]:
        if state.between_hands:
            return [DEAL]
        ranks = [rank for rank in RANKS if any(card[0] == rank for card in state.hand)]
        rivals = _rivals(state)
        if len(rivals) == 1:
            return ranks
        return [f"{rank}-seat{seat}" for rank in ranks for seat in rivals]

    def apply(self, state: FishState, move: str, dice: Random) -> FishState:
        if move == DEAL:
            return _new_deal(state.scores, state.hand_number + 1, dice)
        rank, seat, rival = move[0], state.seat, _asked(state, move)
        caught = tuple(card for card in state.hands[rival] if card[0] == rank)
        fished, books = not caught and bool(state.stock), len(state.books[seat])
        got_wish = fished and state.stock[0][0] == rank
        if caught:
            kept = (card for card in state.hands[rival] if card not in caught)
            state = state.holding(rival, kept).holding(seat, state.hand + caught)
        else:
            state = state.drawing(seat).but(seat=seat if got_wish else state.seat_after())
        state = _tidied(state)
        booked, sizes = state.books[seat][books:], tuple(map(len, state.hands))
        ask = Ask(seat, rival, rank, len(caught), fished, got_wish, booked, sizes)
        return state.but(asks=(*state.asks, ask), between_hands=not any(state.hands))

    def tell(self, before: FishState, move: str, after: FishState) -> Told:
        if move == DEAL:
            return Told("called for the next deal", "draw")
        ask = after.asks[-1]
        asked = f"asked for {rank_name(ask.rank)}s"
        if ask.caught:
            told = Told(f"{asked} and got {ask.caught}", "capture")
        elif ask.got_wish:
            told = Told(f"{asked} and fished one out", "capture")
        else:
            told = Told(f"{asked} and went fishing", "draw")
        return Told(f"{told.words}. A book", "score") if ask.booked else told

    def view(self, state: FishState, seat: int) -> FishView:
        return FishView(
            **state.known_to(seat),
            seat=state.seat,
            books=state.books,
            scores=state.scores,
            hand_number=state.hand_number,
            last=state.asks[-1] if state.asks else None,
            asks=state.asks,
        )

    def result(self, state: FishState) -> TableOutcome | None:
        if state.between_hands and state.hand_number == DEALS:
            return highest(state.scores, f"Most books: {max(state.scores)}")
        return None


def cards_each(seats: int) -> int:
    return 7 if seats < 4 else 5


def _new_deal(banked: tuple[int, ...], number: int, dice: Random) -> FishState:
    seats = len(banked)
    hands, stock = deal(PACK, seats, cards_each(seats), dice)
    dealt = FishState(hands=hands, stock=stock, books=("",) * seats, banked=banked)
    return _tidied(dealt.but(seat=(number - 1) % seats, hand_number=number))


def _rivals(state: FishState) -> list[int]:
    return [seat for seat, hand in enumerate(state.hands) if hand and seat != state.seat]


def _asked(state: FishState, move: str) -> int:
    return int(move[-1]) if "-" in move else _rivals(state)[0]


def _tidied(state: FishState) -> FishState:
    """Lay down fours, refill empty hands, and skip whoever is out for good."""
    for seat, hand in enumerate(state.hands):
        ranks = [card[0] for card in hand]
        fours = "".join(rank for rank in RANKS if ranks.count(rank) == 4)
        if fours:
            state = state.holding(seat, (card for card in hand if card[0] not in fours))
            state = state.but(books=replaced(state.books, seat, state.books[seat] + fours))
        if not state.hands[seat]:
            state = state.drawing(seat)
    while any(state.hands) and not state.hand:
        state = state.but(seat=state.seat_after())
    return state


RULES = GoFish()
