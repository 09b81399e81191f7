from chalicelib.jobs.models import Employment, Interview
from chalicelib.moderation import privacy

privacy.in_player_partition(Employment)
privacy.in_player_partition(Interview, hidden=("answers",))
