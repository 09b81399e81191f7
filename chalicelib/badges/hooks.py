from chalicelib.badges.models import BadgeCase
from chalicelib.moderation import privacy

privacy.in_player_partition(BadgeCase)
