"""No-limit Texas hold'em for play chips: ten hands, or until one seat has them all.

"raise:40" makes the mover's bet 40 in this round. Any legal amount is allowed, though only the
usual ones are listed.
"""

import re
from itertools import pairwise
from random import Random

from chalicelib.core.schema import Schema
from chalicelib.tables.rules import poker_hands
from chalicelib.tables.rules.cards import PACK, Cards, deal
from chalicelib.tables.rules.contract import (
    DEAL,
    TableGame,
    TableOutcome,
    TableState,
    Told,
    highest,
    replaced,
)

HANDS = 10
_CHIPS = 300
BIG_BLIND = 10
_RAISE = re.compile(r"raise:([1-9][0-9]*)")
_TOLD = {
    DEAL: Told("called for the next hand", "draw"),
    "fold": Told("folded", "card"),
    "call": Told("called", "chips"),
    "check": Told("checked"),
}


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
    least_raise: int = BIG_BLIND

    @property
    def high_bet(self) -> int:
        high = max(stack.bet for stack in self.stacks)
        # A big blind who is all in for less does not make it cheaper for the others to play.
        return max(high, BIG_BLIND) if self.has_betting and not self.board else high

    @property
    def has_betting(self) -> bool:
        return sum(stack.chips > 0 and not stack.folded for stack in self.stacks) > 1

    @property
    def raises(self) -> range:
        """The totals that the mover may raise to. All in is one, even if short of a full raise."""
        stack = self.stacks[self.seat]
        all_in = stack.bet + stack.chips
        if self.between_hands or stack.acted or not self.has_betting or all_in <= self.high_bet:
            return range(0)
        return range(min(self.high_bet + self.least_raise, all_in), all_in + 1)

    def raise_by(self, share_of_pot: float) -> str:
        """The legal raise nearest to this share of the pot as it would stand after a call."""
        after_call = self.pot + self.high_bet - self.stacks[self.seat].bet
        wanted = self.high_bet + int(after_call * share_of_pot)
        return f"raise:{min(max(wanted, self.raises[0]), self.raises[-1])}"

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
    to_call: int


class Holdem(TableGame[HoldemState, HoldemView]):
    state_type = HoldemState

    def setup(self, seats: int, dice: Random) -> HoldemState:
        return _new_hand([_CHIPS] * seats, 1, dice.randrange(seats), dice)

    def moves(self, state: HoldemState) -> list[str]:
        if state.between_hands:
            return [DEAL]
        moves = ["fold", "call"] if state.stacks[state.seat].bet < state.high_bet else ["check"]
        if state.raises:
            moves += [*map(state.raise_by, (0, 0.5, 1)), f"raise:{state.raises[-1]}"]
        return list(dict.fromkeys(moves))

    def allows(self, state: HoldemState, move: str) -> bool:
        raised = _RAISE.fullmatch(move)
        return int(raised[1]) in state.raises if raised else move in self.moves(state)

    def apply(self, state: HoldemState, move: str, dice: Random) -> HoldemState:
        if move == DEAL:
            chips = [stack.chips for stack in state.stacks]
            return _new_hand(
                chips, state.hand_number + 1, _next_with_chips(chips, state.button), dice
            )
        stack, high = state.stacks[state.seat], state.high_bet
        total = int(move.partition(":")[2] or high)
        # An all-in for less than a full raise does not reopen the betting.
        if total - high >= state.least_raise:
            reopened = tuple(other.but(acted=False) for other in state.stacks)
            state = state.but(stacks=reopened, least_raise=total - high)
        stack = stack.but(folded=True) if move == "fold" else stack.putting(total - stack.bet)
        after = _play_on(
            state.but(stacks=replaced(state.stacks, state.seat, stack.but(acted=True)))
        )
        # A shared phone then stays in the same hands for the showdown.
        return after.but(seat=state.seat) if after.between_hands else after

    def tell(self, before: HoldemState, move: str, after: HoldemState) -> Told:
        verb = "raised to " if before.high_bet else "bet "
        return _TOLD.get(move) or Told(move.replace("raise:", verb), "chips")

    def view(self, state: HoldemState, seat: int) -> HoldemView:
        hand, public = state.hands[seat], state.model_dump(exclude={"hands", "stock"})
        name = poker_hands.NAMES[poker_hands.ranking(hand + state.board)[0]] if hand else ""
        stack = state.stacks[seat]
        to_call = min(state.high_bet - stack.bet, stack.chips)
        return HoldemView(**public, hand=hand, hand_name=name, to_call=to_call)

    def result(self, state: HoldemState) -> TableOutcome | None:
        chips = [stack.chips for stack in state.stacks]
        if state.between_hands and (state.hand_number == HANDS or max(chips) == sum(chips)):
            return highest(chips, f"Most chips: {max(chips)}")
        return None


def _next_with_chips(chips: list[int], seat: int) -> int:
    order = ((seat + step + 1) % len(chips) for step in range(len(chips)))
    return next(other for other in order if chips[other])


def _new_hand(chips: list[int], number: int, button: int, dice: Random) -> HoldemState:
    hands, stock = deal(PACK, len(chips), 2, dice)
    # With two players left, the button posts the small blind.
    small = button if sum(map(bool, chips)) == 2 else _next_with_chips(chips, button)
    big = _next_with_chips(chips, small)
    blinds = {small: BIG_BLIND // 2, big: BIG_BLIND}
    stacks = tuple(
        Stack(chips=held, folded=not held).putting(blinds.get(at, 0))
        for at, held in enumerate(chips)
    )
    hands = tuple(hand if held else () for hand, held in zip(hands, chips, strict=True))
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
            least_raise=BIG_BLIND,
        )
    )


def _pay(state: HoldemState) -> HoldemState:
    live = state.live_after(state.button)
    rankings = {seat: poker_hands.ranking(state.hands[seat] + state.board) for seat in live}
    # What nobody matched was never in the pot, so it is not shown as won.
    matched = sorted(stack.staked for stack in state.stacks)[-2]
    stacks = [stack.putting(min(matched - stack.staked, 0)).but(bet=0) for stack in state.stacks]
    for seat, amount in _winnings([stack.staked for stack in stacks], rankings).items():
        stacks[seat] = stacks[seat].but(chips=stacks[seat].chips + amount, won=amount)
        if len(live) > 1:
            name = poker_hands.NAMES[rankings[seat][0]]
            stacks[seat] = stacks[seat].but(shown=state.hands[seat], hand_name=name)
    return state.but(stacks=tuple(stacks), between_hands=True)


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
