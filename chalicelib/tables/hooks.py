from chalicelib.games import catalog
from chalicelib.moderation import privacy
from chalicelib.tables.library import LISTINGS
from chalicelib.tables.models import BestWin, GameTable, LatestTable, OpenSeat

for listing in LISTINGS:
    if not listing.is_duel:
        catalog.add(listing.info)

privacy.in_player_partition(LatestTable, BestWin)
privacy.expires(GameTable, why="A week after its last move.")
privacy.expires(OpenSeat, why="Within minutes, when it is taken or runs out.")
