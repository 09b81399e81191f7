from collections.abc import Callable

from chalicelib.games.rules import TICKS_A_SECOND
from simulation.crowd import Player
from simulation.habits.going_out import enter_somewhere
from simulation.promises import Effect, Json
from simulation.tuning import SETTINGS

_ARCADE_SECONDS = 12


def play_for_a_medal(player: Player, game: str = "archery") -> None:
    _play(player, game, None, player.mint("medal", _field("mint")))


def visit_arcade(player: Player) -> None:
    """Earn some credits, and spend them on a prize or on the coach."""
    earned = player.credits("arcade_run", _field("credits"))
    _play(player, "uppy", _ARCADE_SECONDS * TICKS_A_SECOND, earned)
    if player.dice.random() < 0.5:
        price = SETTINGS["arcade"]["poster_theme_credits"]
        prize = {"prize": player.dice.choice(("neon", "gilded"))}
        player.post("/api/arcade/prizes", prize, player.credits("arcade_prize", -price))
    elif table := player.post("/api/tables", {"game": "go-fish", "mode": "computer"}):
        player.post(f"/api/tables/{table['id']}/hints", effect=player.credits("coach"))


def rob_bank(player: Player) -> None:
    heist = enter_somewhere(player, "bank") and player.get("/api/heist")
    if not heist:
        return
    for step in heist["steps"]:
        play_for_a_medal(player, step["game"])
    plan = {"plan": player.dice.choice(("quiet", "quiet", "big"))}
    player.post("/api/heist", plan, player.mint("heist_loot heist_stake", _field("mint")))


def _play(player: Player, game: str, ticks: int | None, effect: Effect) -> None:
    if run := player.post("/api/runs", {"game": game}):
        played = player.crowd.experts.play(game, run["seed"], ticks)
        player.crowd.scheduler.sleep(played["verdict"]["ticks"] / TICKS_A_SECOND + 8)
        player.post(f"/api/runs/{run['id']}/finish", {"inputs": played["inputs"]}, effect)


def _field(name: str) -> Callable[[Json], int]:
    return lambda reply: int(reply[name])
