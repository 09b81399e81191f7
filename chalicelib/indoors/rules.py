from collections.abc import Mapping
from typing import Literal

from chalicelib.core.errors import Refusal
from chalicelib.core.settings import Settings, setting
from chalicelib.presence.rules import FloorSpot, Pose

DanceMove = Literal[
    "groove",
    "hands_up",
    "shaku_shaku",
    "disco_point",
    "body_wave",
    "gwara_gwara",
    "legwork",
    "spin",
]
ClubTrack = Literal["afrobeats", "amapiano", "disco", "house"]

Poses = Mapping[str, Pose]


class IndoorRules(Settings, group="indoors"):
    seat_seconds: int = setting(180, "How long one person may keep a seat.", 10, 3600)
    track_seconds: int = setting(
        30, "How long a DJ's track plays before another may cut in.", 0, 600
    )


def is_seated(pose: Pose, now: int) -> bool:
    return pose.seat is not None and now < pose.seated_until


def sit(poses: Poses, player_id: str, seat: int, now: int, rules: IndoorRules) -> Pose:
    pose = poses[player_id]
    sitter = next(
        (id for id, each in poses.items() if each.seat == seat and is_seated(each, now)), None
    )
    if sitter == player_id:
        # Asking again must not wind the clock back, or a seat could be kept for ever.
        return pose
    if sitter:
        raise Refusal("seat_taken", "Someone is sitting there. Try another seat.")
    return stand(pose).but(seat=seat, seated_until=now + rules.seat_seconds)


def stand(pose: Pose) -> Pose:
    return pose.but(seat=None, seated_until=0, move=None, partner=None)


def walk(pose: Pose, to: FloorSpot) -> Pose:
    return stand(pose).but(at=to)


def dance(pose: Pose, move: DanceMove, partner: str | None) -> Pose:
    return stand(pose).but(move=move, partner=partner, holding=None)


def play_track(
    poses: Poses, player_id: str, track: ClubTrack, now: int, rules: IndoorRules
) -> Pose:
    """The room hears whichever track was chosen last, until its DJ leaves the room."""
    dj_id = max(poses, key=lambda id: poses[id].track_at)
    wait = poses[dj_id].track_at + rules.track_seconds - now
    if dj_id != player_id and wait > 0:
        raise Refusal("deck_busy", f"Let this track play. The deck is free in {wait} s.")
    return poses[player_id].but(track=track, track_at=now, at=None)
