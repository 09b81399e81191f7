"""What a player has been asked to play, for a page that may have missed the push."""

from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.games import challenges
from chalicelib.games.challenges import GameChallenge
from chalicelib.games.models import Invitation
from chalicelib.tables import playing, views
from chalicelib.tables.views import TableView


class WaitingInvitation(Schema):
    table: TableView | None = None
    challenge: GameChallenge | None = None


def waiting(work: Work, player_id: str) -> WaitingInvitation:
    latest = work.get(Invitation.key(player_id))
    if latest is None or latest.expires_at <= work.now:
        return WaitingInvitation()
    if latest.challenge_id:
        challenge = challenges.read(work, player_id, latest.challenge_id)
        return WaitingInvitation(challenge=None if challenge.players[1].started else challenge)
    table = playing.load(work, latest.table_id)
    is_waiting = table.status == "waiting"
    return WaitingInvitation(table=views.view(work, table, player_id) if is_waiting else None)
