from chalicelib.moderation import privacy
from chalicelib.quests.models import QuestLog

privacy.in_player_partition(QuestLog)
