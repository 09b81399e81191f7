from chalicelib.core.settings import Settings, setting


class TableRules(Settings, group="tables"):
    turn_seconds: int = setting(90, "How long a player has for a timed move.", 10, 900)
    wait_seconds: int = setting(300, "How long an open seat or an invitation lasts.", 30, 900)
    coach_credits: int = setting(50, "What one suggestion from the coach costs.", 1, 10_000)
