"""Adds up the journal for each player, and holds the totals against the game's caps."""

import json
from collections import Counter
from collections.abc import Hashable

from chalicelib.core.clock import DAY, day_at
from chalicelib.local.cloud.database import Written
from simulation.books import Leg, Row, kind_of
from simulation.tuning import AD_TAPS, SETTINGS
from simulation.violation import Law, require

_TIMES_A_DAY = {
    "ad_reward": SETTINGS["ads"]["rewards_a_day"],
    "balloon": SETTINGS["balloons"]["a_day"],
    "event_grab": SETTINGS["events"]["grabs_a_day"],
    "medal": SETTINGS["games"]["rewards_a_day"],
    "npc_gift": SETTINGS["regulars"]["gifts_a_day"],
    # The cap is on quests taken, and one taken yesterday can be finished today.
    "quest": SETTINGS["quests"]["a_day"] + 1,
}


class Caps:
    def __init__(self) -> None:
        # How often a total came to stand exactly at each cap: one never met is never tested.
        self.met: Counter[str] = Counter()
        self._totals: Counter[Hashable] = Counter()
        self._latest_days: dict[tuple[str, str], int] = {}
        self._joined_at: dict[str, int] = {}
        self._income_paid_at: dict[str, int] = {}
        self._levels: Counter[str] = Counter()
        self._robbed_at: dict[str, int] = {}
        self._shifts_started_at: dict[str, int] = {}
        self._minutes_paid: Counter[str] = Counter()

    def follow(self, written: Written) -> None:
        for _, after in written:
            if after and kind_of(after) == "employment" and "shift" in after:
                shift = json.loads(after["shift"]["S"])
                self._shifts_started_at[shift["id"]] = shift["started_at"]

    def read(self, row: Row) -> None:
        for leg in row.legs:
            kind, _, player = leg.account.partition("/")
            if kind in ("wallet", "credits"):
                self._read_leg(row, leg, player)

    def _read_leg(self, row: Row, leg: Leg, player: str) -> None:
        reason, amount, at = leg.reason, abs(leg.amount), row.posted_at
        cause = row.id.split("/")
        if reason in _TIMES_A_DAY:
            self._count_daily(reason, player, at, 1, _TIMES_A_DAY[reason])
        match reason:
            case "welcome":
                self._joined_at[player], self._levels[player] = at, 1
            case "level_up":
                self._levels[player] += 1
            case "gift" | "spray" if leg.amount < 0:
                self._count_daily("giving", player, at, amount, self._gift_cap(player, at))
            case "sport_bet":
                self._count_daily("betting", player, at, amount, SETTINGS["sport"]["most_a_day"])
                most = SETTINGS["sport"]["most_a_match"]
                self._count("bet on a match", (player, cause[1]), amount, most)
            case "ad_reward":
                self._count("taps bought", cause[1], 1, AD_TAPS)
            case "arcade_run":
                most = SETTINGS["arcade"]["credits_a_day"]
                self._count_daily("credits", player, at, amount, most)
            case "wages":
                self._count_minutes(player, shift=cause[2], paid_minutes=int(cause[3]))
            case "theft" if leg.amount < 0:
                self._count("theft", row.id, amount, SETTINGS["quests"]["theft_most"])
                since = at - self._robbed_at.get(player, 0)
                require(since >= DAY, Law.CAPPED, f"{player} was robbed twice in {since} s")
                self._robbed_at[player] = at
            case "passive_income":
                self._count_income(row, player, amount)

    def _count_income(self, row: Row, player: str, amount: int) -> None:
        """Each payment by itself, or a player who was once rich would have room for any error."""
        income = SETTINGS["income"]
        allowance = income["base"] + income["per_level"] * (self._levels[player] - 1)
        since = self._income_paid_at.get(player, self._joined_at[player])
        self._income_paid_at[player] = max(since, row.posted_at)
        # Rounded up, since fractions of a hundredth carry over.
        most = -(-allowance * (row.posted_at - since) // DAY)
        self._count("passive income", row.id, amount, most)

    def _gift_cap(self, player: str, at: int) -> int:
        rules = SETTINGS["wallet"]
        is_old = at - self._joined_at[player] >= rules["trusted_days"] * DAY
        is_trusted = is_old and self._levels[player] >= rules["trusted_level"]
        return rules["gifts_a_day" if is_trusted else "new_gifts_a_day"]

    def _count_minutes(self, player: str, shift: str, paid_minutes: int) -> None:
        minutes = paid_minutes - self._minutes_paid[shift]
        self._minutes_paid[shift] = paid_minutes
        most = SETTINGS["jobs"]["minutes_a_day"]
        self._count_daily("paid minutes", player, self._shifts_started_at[shift], minutes, most)

    def _count_daily(self, cap: str, player: str, at: int, amount: int, most: int) -> None:
        # Once a player has been counted in a new day, a slow clock cannot take them back.
        day = max(day_at(at), self._latest_days.get((cap, player), 0))
        self._latest_days[cap, player] = day
        self._count(cap, (player, day), amount, most)

    def _count(self, cap: str, subject: Hashable, amount: int, most: int) -> None:
        self._totals[cap, subject] += amount
        total = self._totals[cap, subject]
        require(total <= most, Law.CAPPED, f"{cap} of {subject} came to {total}, over {most}")
        self.met[cap] += total == most
