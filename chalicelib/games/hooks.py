from chalicelib.core import table
from chalicelib.games import replays
from chalicelib.games.models import GameBest, HeistJob, Invitation, MedalDay, OpenRun, SeedChallenge
from chalicelib.moderation import privacy

privacy.in_player_partition(OpenRun, MedalDay, HeistJob, Invitation)
privacy.custom(
    GameBest,
    why="Each best has a recording in the media bucket, which goes with it.",
    export=lambda work, player_id: table.every(GameBest, f"player#{player_id}", GameBest.PREFIX),
    erase=replays.erase,
)
privacy.expires(SeedChallenge, why="Two days after it is made.")
