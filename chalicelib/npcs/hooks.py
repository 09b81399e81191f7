from chalicelib.moderation import privacy
from chalicelib.npcs.models import Acquaintances

privacy.in_player_partition(Acquaintances)
