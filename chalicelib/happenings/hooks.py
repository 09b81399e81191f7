from chalicelib.happenings.models import EventTakers, Sightings
from chalicelib.moderation import privacy

privacy.in_player_partition(Sightings)
privacy.expires(EventTakers, why="It holds only ids, for a day.")
