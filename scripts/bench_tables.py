"""Play each table game's computers against one another, and time the slowest move."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import typer

from chalicelib.tables.computers.contract import Strength
from chalicelib.tables.library import LISTINGS, Listing
from chalicelib.tables.rules.blackjack import BlackjackView

_LIMIT_SECONDS = 1
# Where dice or cards play a part, it takes more games to tell.
_GAMES = {"backgammon": 60, "holdem": 100} | dict.fromkeys(
    ("ludo", "dominoes", "whot", "crazy-eights", "go-fish", "blackjack"), 300
)
_GAMES_WITHOUT_LUCK = 4
_PAIRS = (
    (Strength.HARD, Strength.EASY),
    (Strength.HARD, Strength.FAIR),
    (Strength.FAIR, Strength.EASY),
)

Chooser = Callable[[Any, list[str], Random], str]


@dataclass
class Series:
    games: int
    won: int = 0
    drawn: int = 0
    moves: int = 0
    slowest_seconds: float = 0

    def __str__(self) -> str:
        if self.games < 20:
            return f"{self.won} of {self.games}" + (f", {self.drawn} drawn" if self.drawn else "")
        return f"{self.won / self.games:.0%}"


def computer(listing: Listing, strength: Strength) -> Chooser:
    choose = listing.computer.choose
    return lambda view, moves, dice: choose(view, moves, strength, dice)


def copy_the_dealer(view: BlackjackView, moves: list[str], dice: Random) -> str:
    """A beginner at blackjack, which has no easy computer to measure against."""
    if view.phase == "play" and view.active is not None:
        return "hit" if view.boxes[view.active].total < 17 else "stand"
    return dice.choice(moves)


def play(listing: Listing, one: Chooser, other: Chooser, games: int) -> Series:
    """How the first player fares. The two take turns to sit first."""
    rules, series = listing.rules, Series(games)
    for seed in range(games):
        dice, seat = Random(seed), seed % 2
        state = rules.setup(2, dice)
        while (outcome := rules.result(state)) is None:
            choose, began = one if state.seat == seat else other, time.process_time()
            move = choose(rules.view(state, state.seat), rules.moves(state), dice)
            series.slowest_seconds = max(series.slowest_seconds, time.process_time() - began)
            series.moves += 1
            state = rules.apply(state, move, dice)
        series.won += outcome.winners == (seat,)
        series.drawn += not outcome.winners
    return series


def row(listing: Listing, games: int, quick: bool) -> list[str]:
    if listing.skill_counts:
        pairs = [(computer(listing, one), computer(listing, other)) for one, other in _PAIRS]
    else:
        pairs = [(computer(listing, Strength.HARD), copy_the_dealer)]
    played = [play(listing, *pair, games) for pair in (pairs[:1] if quick else pairs)]
    results = [*map(str, played), *[""] * (len(_PAIRS) - len(played))]
    moves = sum(series.moves for series in played) / len(played) / games
    slowest = max(series.slowest_seconds for series in played) / _LIMIT_SECONDS
    return [listing.name, str(games), *results, f"{moves:.0f}", f"{slowest:.3f}"]


def main(only: str = "", games: int = 0, quick: bool = False) -> None:
    """Prints a Markdown table. ONLY is game ids, joined by commas. QUICK is hard v easy alone."""
    print("| Game | Games | Hard v easy | Hard v fair | Fair v easy | Moves | Slowest move |")
    print("| --- " * 7 + "|")
    for listing in LISTINGS:
        if not listing.is_duel and (not only or listing.id in only.split(",")):
            cells = row(listing, games or _GAMES.get(listing.id, _GAMES_WITHOUT_LUCK), quick)
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
