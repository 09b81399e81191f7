from chalicelib.core.settings import Settings, setting


class LevelRules(Settings, group="levels"):
    game_xp: int = setting(10, "XP for playing in an hourly game.", 0, 1000)
