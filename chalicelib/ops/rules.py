from chalicelib.core.clock import DAY, MINUTE
from chalicelib.core.settings import Mint, Settings, setting

MOST_MEETINGS = 100


class OpsRules(Settings, group="operations"):
    sign_in_tries: int = setting(5, "Failed sign-ins in a row that lock an operator out.", 3, 20)
    lock_seconds: int = setting(15 * MINUTE, "How long that lock lasts.", MINUTE, DAY)
    pair_duels: int = setting(10, "Duels between two players that flag them.", 3, MOST_MEETINGS)
    pair_days: int = setting(7, "The days within which those duels are counted.", 1, 30)
    largest_correction: Mint = setting(
        100_000_00, "The most mint that one correction can move.", 1, 10_000_000_00
    )
