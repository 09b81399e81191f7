"""The rogue's quests, because they are the ones that earn a theft."""

from collections.abc import Callable

from chalicelib.npcs.rules import all_personalities
from simulation.crowd import Player
from simulation.habits import gaming, going_out
from simulation.promises import Json

_LOOK = {"skin": 5, "eyes": "bright", "mouth": "grin", "hair": "afro", "hair_colour": 0}


def quest(player: Player) -> None:
    place = going_out.enter_somewhere(player, *all_personalities()["rogue"].haunts)
    regulars = going_out.regulars_in(player, place) if place else []
    rogue = next((regular for regular in regulars if regular["personality"] == "rogue"), None)
    said = rogue and going_out.talk(player, rogue)
    if not said:
        return
    if offer := said["questing"]["offer"]:
        _pursue(player, offer)
    player.pause(20)
    effect = player.mint("theft", lambda stolen: stolen["amount"])
    player.post("/api/moves/theft", {"player": player.someone_else().id}, effect)


def _pursue(player: Player, offer: Json) -> None:
    can_do = all(step["deed"] in _STEPS for step in offer["steps"])
    if can_do and player.post("/api/quest", {"quest": offer["id"]}):
        for step in offer["steps"]:
            for _ in range(step["target"]):
                _STEPS[step["deed"]](player, *step["subjects"])
                player.pause(20)


def _change_look(player: Player) -> None:
    outfit = {"extra": "glasses", "outfit": "tee", "outfit_colour": player.dice.randrange(8)}
    player.write("PUT", "/api/avatar", _LOOK | outfit)


_STEPS: dict[str, Callable[..., object]] = {
    "changed_look": _change_look,
    "entered_place": going_out.enter_somewhere,
    "played_game": gaming.play_for_a_medal,
    "rode": going_out.ride,
    "talked_to_npc": lambda player, *_personalities: going_out.wander(player),
}
