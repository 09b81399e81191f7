"""The limits on gifts, budget pots and mint balloons."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from chalicelib.core.clock import DAY, HOUR
from chalicelib.core.settings import Mint, Settings, setting

Amount = Annotated[int, Field(ge=1, le=1_000_000_000_00)]


class WalletRules(Settings, group="wallet"):
    new_gifts_a_day: Mint = setting(500_00, "What a new player may give in a day.", 0, 100_000_00)
    gifts_a_day: Mint = setting(20_000_00, "What anyone else may give in a day.", 0, 1_000_000_00)
    trusted_days: int = setting(3, "A player is new until the account is this old…", 0, 365)
    trusted_level: int = setting(5, "…and has reached this level.", 1, 100)
    big_fish: Mint = setting(10_000_00, "Whoever holds this much is a big fish.", 1, 10**12)
    most_pots: int = setting(6, "How many budget pots a player may keep.", 1, 20)

    def gift_cap(self, age_seconds: int, level: int) -> int:
        is_trusted = age_seconds >= self.trusted_days * DAY and level >= self.trusted_level
        return self.gifts_a_day if is_trusted else self.new_gifts_a_day


class BalloonRules(Settings, group="balloons", per_round=True):
    reward: Mint = setting(5_00, "What a mint balloon carries.", 1, 1_000_00)
    a_day: int = setting(10, "How many balloons a player may pop in a day.", 0, 100)
    every_seconds: int = setting(360, "One balloon comes in each stretch this long.", 60, HOUR)
    afloat_seconds: int = setting(40, "How long a balloon stays in the sky.", 10, 600)

    @model_validator(mode="after")
    def _balloon_fits_its_stretch(self) -> Self:
        if self.afloat_seconds >= self.every_seconds:
            raise ValueError("afloat_seconds must be shorter than every_seconds")
        return self
