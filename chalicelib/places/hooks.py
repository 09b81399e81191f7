from chalicelib.moderation import privacy
from chalicelib.places.models import Passes, Visit, Whereabouts

privacy.in_player_partition(Passes, Visit, Whereabouts)
