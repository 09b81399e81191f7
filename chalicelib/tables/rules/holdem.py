"""No-limit Texas hold'em for play chips: ten hands, or until somebody is cleaned out.

A raise is to the least allowed, the size of the pot, or all in: "raise:40" is the round's total.
"""

from itertools import pairwise
from random import Random

from chalicelib.core.schema import Schema
from chalicelib.tables.rules import poker_hands
from chalicelib.tables.rules.cards import PACK, Cards, deal
from chalicelib.tables.rules.contract import (
    Strength,
    TableGame,
    TableOutcome,
    TableState,
    highest,
    replaced,
)

HANDS = 10
_CHIPS = 300
_BIG_BLIND = 10


class Stack(Schema):
    chips: int
    # Put in during this round of betting, and during the whole hand.
    bet: int = 0
    staked: int = 0
    folded: bool = False
    # Since the last full raise. Only a seat that has not may raise.
    acted: bool = False
    won: int = 0
    shown: Cards = ()
    hand_name: str = ""

    def putting(self, amount: int) -> "Stack":
        paid = min(amount, self.chips)
        return self.but(chips=self.chips - paid, bet=self.bet + paid, staked=self.staked + paid)


class Betting(TableState):
    hand_number: int
    button: int
    stacks: tuple[Stack, ...]
    board: Cards = ()
    least_raise: int = _BIG_BLIND
    paid: bool = False

    @property
    def high_bet(self) -> int:
        return max(stack.bet for stack in self.stacks)

    @property
    def pot(self) -> int:
        return sum(stack.staked for stack in self.stacks)

    def live_after(self, seat: int) -> list[int]:
        """The seats still in the hand, clockwise from this one's left."""
        order = ((seat + step + 1) % len(self.stacks) for step in range(len(self.stacks)))
        return [other for other in order if not self.stacks[other].folded]


class HoldemState(Betting):
    hands: tuple[Cards, ...]
    stock: Cards


class HoldemView(Betting):
    hand: Cards
    hand_name: str


class Holdem(TableGame[HoldemState, HoldemView]):
    state_type = HoldemState

    def setup(self, seats: int, dice: Random) -> HoldemState:
        return _new_hand([_CHIPS] * seats, 1, dice.randrange(seats), dice)

    def moves(self, state: HoldemState) -> list[str]:
        if state.paid:
            return ["deal"]
        stack, high = state.stacks[state.seat], state.high_bet
        moves = ["fold", "call"] if stack.bet < high else ["check"]
        all_in = stack.bet + stack.chips
        can_be_called = sum(state.stacks[seat].chips > 0 for seat in state.live_after(0)) > 1
        if all_in > high and can_be_called and not stack.acted:
            least = high + state.least_raise
            totals = {least, max(least, 2 * high + state.pot - stack.bet), all_in}
            moves += [f"raise:{total}" for total in sorted(totals) if total <= all_in]
        return moves

    def apply(self, state: HoldemState, move: str, dice: Random) -> HoldemState:
        if move == "deal":
            chips = [stack.chips for stack in state.stacks]
            return _new_hand(chips, state.hand_number + 1, (state.button + 1) % len(chips), dice)
        stack, high = state.stacks[state.seat], state.high_bet
        total = int(move.partition(":")[2] or high)
        # An all-in for less than a full raise does not reopen the betting.
        if total - high >= state.least_raise:
            reopened = tuple(other.but(acted=False) for other in state.stacks)
            state = state.but(stacks=reopened, least_raise=total - high)
        stack = stack.but(folded=True) if move == "fold" else stack.putting(total - stack.bet)
        return _play_on(state.but(stacks=replaced(state.stacks, state.seat, stack.but(acted=True))))

    def tell(self, before: HoldemState, move: str, after: HoldemState) -> str:
        told = {
            "deal": "called for the next hand",
            "fold": "folded",
            "call": "called",
            "check": "checked",
        }
        return told.get(move) or move.replace("raise:", "raised to " if before.high_bet else "bet ")

    def view(self, state: HoldemState, seat: int) -> HoldemView:
        hand, public = state.hands[seat], state.model_dump(exclude={"hands", "stock"})
        name = poker_hands.NAMES[poker_hands.ranking(hand + state.board)[0]]
        return HoldemView(**public, hand=hand, hand_name=name)

    def result(self, state: HoldemState) -> TableOutcome | None:
        chips = [stack.chips for stack in state.stacks]
        if state.paid and (state.hand_number == HANDS or 0 in chips):
            return highest(chips, f"Most chips: {max(chips)}")
        return None

    def choose(self, view: HoldemView, moves: list[str], strength: Strength, dice: Random) -> str:
        raises = [move for move in moves if move.startswith("raise")]
        give_up, stay = moves[0], "call" if "call" in moves else moves[0]
        if view.paid or strength is Strength.EASY:
            return dice.choice([give_up, give_up, stay, stay, stay, *raises[:1]])
        stack, rivals = view.stacks[view.seat], len(view.live_after(0)) - 1
        deals = 300 if strength is Strength.HARD else 30
        share = poker_hands.equity(view.hand, view.board, rivals, deals, dice)
        price = min(view.high_bet - stack.bet, stack.chips)
        # Whoever bets a lot seldom has a random hand.
        share -= 0.15 * price / view.pot
        fair_share = 1 / (rivals + 1)
        if raises and share > fair_share + 0.2:
            return raises[min(1, len(raises) - 1)]
        is_cheap = strength is Strength.HARD and price <= _BIG_BLIND and len(raises) > 1
        if is_cheap and (share > fair_share or dice.random() < 0.45):
            return raises[0]
        return stay if share > price / (view.pot + price) else give_up


def _new_hand(chips: list[int], number: int, button: int, dice: Random) -> HoldemState:
    seats = len(chips)
    hands, stock = deal(PACK, seats, 2, dice)
    # With two players, the button posts the small blind.
    small = button if seats == 2 else (button + 1) % seats
    big = (small + 1) % seats
    blinds = {small: _BIG_BLIND // 2, big: _BIG_BLIND}
    stacks = tuple(Stack(chips=held).putting(blinds.get(at, 0)) for at, held in enumerate(chips))
    return _play_on(
        HoldemState(
            seat=big, hand_number=number, button=button, stacks=stacks, hands=hands, stock=stock
        )
    )


def _play_on(state: HoldemState) -> HoldemState:
    """Go to the next seat that must act, dealing the board as rounds end, or else pay."""
    live = state.live_after(state.seat)
    with_chips = [seat for seat in live if state.stacks[seat].chips]
    if len(live) == 1:
        return _pay(state)
    for seat in with_chips:
        stack = state.stacks[seat]
        if stack.bet < state.high_bet or (not stack.acted and len(with_chips) > 1):
            return state.but(seat=seat)
    if len(state.board) == 5:
        return _pay(state)
    count = 1 if state.board else 3
    return _play_on(
        state.but(
            seat=state.button,
            stacks=tuple(stack.but(bet=0, acted=False) for stack in state.stacks),
            board=state.board + state.stock[:count],
            stock=state.stock[count:],
            least_raise=_BIG_BLIND,
        )
    )


def _pay(state: HoldemState) -> HoldemState:
    live = state.live_after(state.button)
    rankings = {seat: poker_hands.ranking(state.hands[seat] + state.board) for seat in live}
    stacks = [stack.but(bet=0) for stack in state.stacks]
    for seat, amount in _winnings([stack.staked for stack in stacks], rankings).items():
        stacks[seat] = stacks[seat].but(chips=stacks[seat].chips + amount, won=amount)
        if len(live) > 1:
            name = poker_hands.NAMES[rankings[seat][0]]
            stacks[seat] = stacks[seat].but(shown=state.hands[seat], hand_name=name)
    return state.but(seat=0, stacks=tuple(stacks), paid=True)


def _winnings(staked: list[int], rankings: dict[int, tuple[int, ...]]) -> dict[int, int]:
    """Each level of stake is a pot for those who reached it. Odd chips go left of the button."""
    winnings = dict.fromkeys(rankings, 0)
    for floor, level in pairwise(sorted({0, *staked})):
        pot = (level - floor) * sum(amount >= level for amount in staked)
        contenders = [seat for seat in rankings if staked[seat] >= level] or list(rankings)
        best = max(rankings[seat] for seat in contenders)
        winners = [seat for seat in contenders if rankings[seat] == best]
        for place, seat in enumerate(winners):
            winnings[seat] += pot // len(winners) + (place < pot % len(winners))
    return winnings


RULES = Holdem()
