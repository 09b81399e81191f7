"""Hold'em. Easy acts at random, fair plays its cards, and hard also bluffs and guards a lead."""

from random import Random

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.rules.cards import PACK, Cards
from chalicelib.tables.rules.holdem import BIG_BLIND, HANDS, HoldemView
from chalicelib.tables.rules.poker_hands import ranking

_DEALS = {Strength.FAIR: 30, Strength.HARD: 150}


def choose(view: HoldemView, moves: list[str], strength: Strength, dice: Random) -> str:
    give_up, stay = moves[0], "call" if "call" in moves else moves[0]
    if len(moves) == 1 or strength is Strength.EASY:
        least = [view.raise_by(0)] if view.raises else []
        return dice.choice([give_up, give_up, stay, stay, stay, *least])
    is_hard, price = strength is Strength.HARD, view.to_call
    if is_hard and _wins_by_folding(view):
        return give_up
    rivals = len(view.live_after(0)) - 1
    share = _equity(view.hand, view.board, rivals, _DEALS[strength], dice)
    # Whoever bets a lot seldom has a random hand.
    share -= (0.4 if is_hard and price > 2 * BIG_BLIND else 0.15) * price / view.pot
    fair_share = 1 / (rivals + 1)
    if view.raises and share > fair_share + 0.2:
        return view.raise_by(1)
    is_cheap = is_hard and price <= BIG_BLIND and len(view.raises) > 1
    if is_cheap and (share > fair_share or dice.random() < 0.45):
        return view.raise_by(0.5)
    return stay if share > price / (view.pot + price) else give_up


def _wins_by_folding(view: HoldemView) -> bool:
    """Whether its lead outlasts this pot and the blinds that are still to come."""
    rival = max(stack.chips for seat, stack in enumerate(view.stacks) if seat != view.seat)
    if sum(stack.chips + stack.staked > 0 for stack in view.stacks) > 2:
        rival = sum(stack.chips for stack in view.stacks) - view.stacks[view.seat].chips
    blinds = BIG_BLIND * (HANDS - view.hand_number)
    return view.stacks[view.seat].chips - blinds > rival + view.pot + blinds


def _equity(hand: Cards, board: Cards, rivals: int, deals: int, dice: Random) -> float:
    """The share of pots that this hand takes against random ones, by dealing it out."""
    unseen = [card for card in PACK if card not in hand + board]
    share = 0.0
    for _ in range(deals):
        cards = dice.sample(unseen, 2 * rivals + 5 - len(board))
        full_board = [*board, *cards[2 * rivals :]]
        mine = ranking([*hand, *full_board])
        best = max(ranking(cards[at : at + 2] + full_board) for at in range(0, 2 * rivals, 2))
        share += 0.5 if mine == best else mine > best
    return share / deals
