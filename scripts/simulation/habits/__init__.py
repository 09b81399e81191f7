"""What players do. A habit takes a player, acts through the API, and shrugs at a refusal."""

from collections.abc import Callable

from simulation.crowd import Player
from simulation.habits import betting, duelling, gaming, going_out, money, questing

Habit = Callable[[Player], object]

# Each player works through a shuffled copy, so that a short run leaves no habit out.
DECK: list[Habit] = [
    *[duelling.hunt] * 4,
    *[money.give] * 2,
    *[going_out.wander] * 2,
    money.save,
    money.pop_balloon,
    money.tap_ad,
    money.level_up,
    money.read_board,
    going_out.ride,
    going_out.work,
    going_out.spray,
    going_out.grab,
    questing.quest,
    betting.bet,
    betting.buy_ticket,
    gaming.play_for_a_medal,
    gaming.visit_arcade,
    gaming.rob_bank,
]

# Done from a second device as the hour turns, when the servers disagree about the time.
RUSH: list[Habit] = [
    duelling.hunt,
    money.give,
    money.tap_ad,
    *[going_out.ride] * 3,
    going_out.enter_somewhere,
    going_out.collect_pay,
    betting.bet,
    betting.buy_ticket,
]
