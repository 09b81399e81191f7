"""Where the demo's clock goes next."""

from dataclasses import dataclass

from chalicelib.local.demo.views import Town

# A ghost may need seven duels to end golden or out, so the hour must hold that many scenes.
SCENE_GAP_SECONDS = 6 * 60
# Long enough to see the clock turn red and count down.
FINALE_SECONDS = 15


@dataclass(frozen=True)
class Moment:
    now: int
    text: str


def is_finale(town: Town) -> bool:
    return town.now >= town.ends_at - FINALE_SECONDS


def next_moment(town: Town) -> Moment:
    if town.phase == "join":
        return Moment(town.hunt_at, "Skipped to the start of the hunt.")
    if is_finale(town):
        return Moment(town.ends_at, "Skipped to the end of the hour.")
    # A scene is only worth starting if its duels have time to finish.
    if town.now + SCENE_GAP_SECONDS * 3 // 2 > town.ends_at:
        return Moment(town.ends_at - FINALE_SECONDS, "Skipped to the last seconds of the hour.")
    return Moment(town.now + SCENE_GAP_SECONDS, f"Skipped {SCENE_GAP_SECONDS // 60} minutes ahead.")
