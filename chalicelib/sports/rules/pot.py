"""The sportsbook's settings, and how a pot is shared."""

from typing import Self

from pydantic import model_validator

from chalicelib.core.schema import Schema
from chalicelib.core.settings import Mint, Settings, setting
from chalicelib.sports.rules.fixtures import Pick, Sport


class SportRules(Settings, group="sport"):
    football_ticket: Mint = setting(2000, "A football ticket.", 1, 1_000_000)
    other_ticket: Mint = setting(1500, "A ticket to any other sport.", 1, 1_000_000)
    least_bet: Mint = setting(1000, "The smallest bet.", 1, 1_000_000)
    most_a_match: Mint = setting(50_000, "The most a player bets on one match.", 1, 100_000_000)
    most_a_day: Mint = setting(200_000, "The most a player bets in a UTC day.", 1, 100_000_000)

    @model_validator(mode="after")
    def _allows_a_bet(self) -> Self:
        if self.least_bet > min(self.most_a_match, self.most_a_day):
            raise ValueError("The smallest bet must fit within both limits")
        return self

    def ticket(self, sport: Sport) -> int:
        return self.football_ticket if sport.id == "football" else self.other_ticket


class CutRules(Settings, group="sportsbook_cut", per_round=True):
    """A match keeps the cut of the round in which its betting opened."""

    percent: int = setting(10, "The share of a bet pot that goes to the prize pool.", 0, 50)


class SportPot(Schema):
    stakes: dict[Pick, int]
    cut_percent: int

    @property
    def total(self) -> int:
        return sum(self.stakes.values())

    def payout(self, pick: Pick, stake: int, winner: Pick) -> int:
        """What one bet gets back, its stake included."""
        winning = self.stakes.get(winner, 0)
        if not winning:
            return stake
        if pick != winner:
            return 0
        losing = self.total - winning
        # The cut comes only out of losing stakes, so no winner gets back less than they bet.
        cut = min(self.total * self.cut_percent // 100, losing)
        return stake + (losing - cut) * stake // winning
