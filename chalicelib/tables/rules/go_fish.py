"""Go fish. A move is a rank and, when there is a choice of whom to ask, a seat: "Q-seat2"."""

from random import Random

from chalicelib.tables.rules.cards import PACK, RANKS, Dealt, HandView, deal, rank_name
from chalicelib.tables.rules.contract import Strength, TableGame, TableOutcome, highest, replaced

# How often the computer recalls what it has heard.
_MEMORY = {Strength.EASY: 0.0, Strength.FAIR: 0.5, Strength.HARD: 1.0}


class FishState(Dealt):
    # For each seat, the ranks laid down as fours.
    books: tuple[str, ...]
    # For each seat, the ranks that asking has shown it to hold.
    heard: tuple[str, ...]
    # The ranks that have been asked for, the latest last.
    asked: str = ""


class FishView(HandView):
    seat: int
    books: tuple[str, ...]
    heard: tuple[str, ...]
    asked: str


class GoFish(TableGame[FishState, FishView]):
    state_type = FishState

    def setup(self, seats: int, dice: Random) -> FishState:
        hands, stock = deal(PACK, seats, 7 if seats < 4 else 5, dice)
        return _tidied(
            FishState(hands=hands, stock=stock, books=("",) * seats, heard=("",) * seats)
        )

    def moves(self, state: FishState) -> list[str]:
        ranks = [rank for rank in RANKS if any(card[0] == rank for card in state.hand)]
        rivals = _rivals(state)
        if len(rivals) == 1:
            return ranks
        return [f"{rank}-seat{seat}" for rank in ranks for seat in rivals]

    def apply(self, state: FishState, move: str, dice: Random) -> FishState:
        rank, seat, rival = move[0], state.seat, _asked(state, move)
        heard = replaced(state.heard, rival, state.heard[rival].replace(rank, ""))
        heard = replaced(heard, seat, heard[seat].replace(rank, "") + rank)
        state = state.but(heard=heard, asked=state.asked.replace(rank, "") + rank)
        if caught := _catch(state, move):
            kept = (card for card in state.hands[rival] if card not in caught)
            return _tidied(state.holding(rival, kept).holding(seat, state.hand + caught))
        next_seat = seat if _fishes_wish(state, rank) else state.seat_after()
        return _tidied(state.drawing(seat).but(seat=next_seat))

    def tell(self, before: FishState, move: str, after: FishState) -> str:
        asked = f"asked for {rank_name(move[0])}s"
        if caught := _catch(before, move):
            return f"{asked} and got {len(caught)}"
        return (
            f"{asked} and fished one out" if _fishes_wish(before, move[0]) else f"{asked}. Go fish"
        )

    def view(self, state: FishState, seat: int) -> FishView:
        return FishView(
            **state.known_to(seat),
            seat=state.seat,
            books=state.books,
            heard=state.heard,
            asked=state.asked,
        )

    def result(self, state: FishState) -> TableOutcome | None:
        counts = [len(books) for books in state.books]
        return highest(counts, f"{max(counts)} books of the 13") if sum(counts) == 13 else None

    def choose(self, view: FishView, moves: list[str], strength: Strength, dice: Random) -> str:
        ranks = [card[0] for card in view.hand]
        if dice.random() >= _MEMORY[strength]:
            # Like a beginner, keep asking for the biggest set, however often that has failed.
            return dice.choices(moves, [ranks.count(move[0]) ** 4 for move in moves])[0]

        def appeal(move: str) -> tuple[bool, int, float]:
            others = [seat for seat in range(len(view.heard)) if seat != view.seat]
            asked = [int(move[-1])] if "-" in move else others
            is_sure = any(move[0] in view.heard[seat] for seat in asked)
            # The longer since a rank was asked for, the likelier that someone has drawn one.
            age = len(view.asked) - view.asked.find(move[0])
            return is_sure, age * ranks.count(move[0]), dice.random()

        return max(moves, key=appeal)


def _rivals(state: FishState) -> list[int]:
    return [seat for seat, hand in enumerate(state.hands) if hand and seat != state.seat]


def _asked(state: FishState, move: str) -> int:
    return int(move[-1]) if "-" in move else _rivals(state)[0]


def _catch(state: FishState, move: str) -> tuple[str, ...]:
    return tuple(card for card in state.hands[_asked(state, move)] if card[0] == move[0])


def _fishes_wish(state: FishState, rank: str) -> bool:
    return bool(state.stock) and state.stock[0][0] == rank


def _tidied(state: FishState) -> FishState:
    """Lay down fours, refill empty hands, and skip whoever is out for good."""
    for seat, hand in enumerate(state.hands):
        ranks = [card[0] for card in hand]
        fours = "".join(rank for rank in RANKS if ranks.count(rank) == 4)
        state = state.holding(seat, (card for card in hand if card[0] not in fours))
        state = state.but(books=replaced(state.books, seat, state.books[seat] + fours))
        if not state.hands[seat]:
            state = state.drawing(seat)
    while any(state.hands) and not state.hand:
        state = state.but(seat=state.seat_after())
    return state


RULES = GoFish()
