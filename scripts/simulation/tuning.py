"""The settings that the simulated town runs on.

Caps are low, so that players press against them, and rare things are likely, so that they happen.
"""

SETTINGS = {
    "accounts": {"welcome_mint": 600_00, "session_days": 365},
    "ads": {"rewards_a_day": 2, "mint_price": 5_00, "tap_reward": 5_00, "least_weekly": 1},
    "arcade": {"credits_a_day": 250, "least_seconds": 5, "poster_theme_credits": 100},
    "balloons": {"a_day": 2, "every_seconds": 120, "afloat_seconds": 100},
    "events": {"grabs_a_day": 1, "most": 8, "fewest": 6},
    "games": {"rewards_a_day": 2},
    "heist": {
        "games": 1,
        "quiet_stake": 10_00,
        "quiet_chance": 50,
        "big_stake": 60_00,
        "big_chance": 50,
        "least_pool": 10_00,
    },
    "income": {"base": 650_00, "per_level": 25_00},
    "jobs": {"minutes_a_day": 12, "pass_mark": 1, "top_pass_mark": 1},
    "levels": {"early_mint": 3_00, "steep_mint": 60_00, "steep_mint_step": 0},
    "quests": {"a_day": 2, "theft_most": 15_00},
    "regulars": {"quest_percent": 100, "gift_percent": 50, "gifts_a_day": 2},
    "rounds": {"golden_wins": 6, "out_losses": 7, "hunter_pool_wins": 3},
    "sport": {"most_a_match": 40_00, "most_a_day": 70_00},
    "tables": {"coach_credits": 20},
    "wallet": {
        "new_gifts_a_day": 40_00,
        "gifts_a_day": 90_00,
        "trusted_days": 1,
        "trusted_level": 2,
    },
}

# Each ad is paid for this many taps.
AD_TAPS = 6
AD_PRICE = AD_TAPS * SETTINGS["ads"]["mint_price"] * SETTINGS["ads"]["tap_reward"] // 100
