from chalicelib.moderation import privacy
from chalicelib.styles.models import StyleDiary

privacy.in_player_partition(StyleDiary)
