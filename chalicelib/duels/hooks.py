"""What export and deletion do with the hourly game."""

from chalicelib.core.work import Work
from chalicelib.duels import closing
from chalicelib.duels.models import StoredDuel
from chalicelib.moderation import privacy
from chalicelib.rounds.models import Career, Ghost, Hunter, OpenRound, Roster, Settlement, Winner

privacy.in_player_partition(Career, Hunter)
privacy.expires(StoredDuel, why="30 days after it began. Its names are shown only in its round.")
privacy.impersonal(Ghost, why="It holds a name only until its round is settled.")
privacy.impersonal(Roster, Winner, OpenRound, Settlement, why="They hold counts and ids.")


@privacy.resolves_escrows
def leave_latest_round(work: Work, player_id: str) -> None:
    career = work.get(Career.key(player_id))
    if career and career.latest_round is not None:
        closing.leave_round(work, career.latest_round, player_id)
