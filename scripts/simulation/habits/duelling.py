from functools import partial

from chalicelib.rounds.rules import RoundRules
from simulation.crowd import Player
from simulation.violation import Law, require

_HANDS = ("rock", "paper", "scissors")
_MOST_TURNS = 8


def stake(player: Player) -> None:
    player.post("/api/ghosts", effect=player.mint("stake", -RoundRules().stake))


def hunt(hunter: Player) -> None:
    crowd, dice = hunter.crowd, hunter.dice
    lights = [light for light in crowd.public("/api/town")["ghosts"] if light["state"] != "golden"]
    if not lights or (ghost := crowd.players.get(dice.choice(lights)["id"])) is None:
        return
    duel = hunter.post("/api/duels", {"ghost": ghost.id}, hunter.mint("duel_fee"))
    if not duel:
        return
    path = f"/api/duels/{duel['id']}"
    # Some answers come just as the time to answer runs out.
    ghost.pause(dice.choice((3, 3, 3, 36)))
    answer = dice.choices(("accept", "decline", None), (8, 1, 1))[0]
    if answer and ghost.post(f"{path}/{answer}") and answer == "accept":
        _play_out(path, {"hunter": hunter, "ghost": ghost})


def _play_out(path: str, sides: dict[str, Player]) -> None:
    hunter = sides["hunter"]
    thrown: dict[tuple[int, str], str] = {}
    states: list[str] = []

    def throw(turn: int, role: str) -> None:
        player = sides[role]
        player.pause(player.dice.choice((0.1, 0.1, 2, 2, 2, 24)))
        hand = player.dice.choice(_HANDS)
        duel = player.post(f"{path}/throws", {"turn": turn, "throw": hand})
        states.append(duel["state"] if duel else "refused")
        if duel:
            thrown[turn, role] = hand

    for turn in range(1, _MOST_TURNS):
        hunter.crowd.scheduler.together(*(partial(throw, turn, role) for role in sides))
        if set(states) != {"playing"}:
            break
    turns = (hunter.get(path) or {}).get("turns", [])
    for (turn, role), hand in thrown.items():
        is_kept = turn > len(turns) or turns[turn - 1][role] == hand
        require(is_kept, Law.KEPT, f"the {role} threw {hand} in turn {turn} of {path}: {turns}")
