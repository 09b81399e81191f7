from chalicelib.jobs import shifts
from chalicelib.jobs.models import Employment, Interview
from chalicelib.moderation import privacy

privacy.in_player_partition(Employment)
privacy.in_player_partition(Interview, hidden=("answers",))
# A closed wallet could not pay the tax on a shift that ended later.
privacy.resolves_escrows(shifts.resign)
