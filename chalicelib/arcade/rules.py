"""What a run earns. Credits are whole numbers, unlike mint."""

from chalicelib.core.settings import Settings, setting
from chalicelib.games.rules import TICKS_A_SECOND, Verdict

_PAID_BY_KILLS = "taevaria"


class ArcadeRules(Settings, group="arcade"):
    credits_a_level: int = setting(100, "Credits for each level that a run reaches.", 0, 1000)
    credits_a_day: int = setting(10_000, "The most credits that a player earns a day.", 0, 100_000)
    least_seconds: int = setting(20, "A shorter run earns no credits.", 0, 300)
    poster_theme_credits: int = setting(1500, "The price of a poster theme.", 1, 1_000_000)
    outfit_credits: int = setting(4000, "The price of a premium outfit.", 1, 1_000_000)
    house_style_credits: int = setting(12_000, "The price of a premium house.", 1, 1_000_000)


def credits_for(game_id: str, verdict: Verdict, rules: ArcadeRules) -> int:
    """Before the daily limit."""
    # Every run starts on level 1, so starting and quitting would otherwise pay best of all.
    if verdict.score == 0 or verdict.ticks < rules.least_seconds * TICKS_A_SECOND:
        return 0
    return verdict.level * (verdict.kills if game_id == _PAID_BY_KILLS else rules.credits_a_level)
