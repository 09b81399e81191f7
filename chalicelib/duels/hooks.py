"""What export and deletion do with the hourly game."""

from chalicelib.accounts import service as accounts
from chalicelib.accounts.models import Player
from chalicelib.core.work import Work
from chalicelib.duels import closing
from chalicelib.duels.models import StoredDuel
from chalicelib.moderation import privacy
from chalicelib.rounds import service as rounds
from chalicelib.rounds.models import Career, Ghost, Hunter, OpenRound, Roster, Settlement, Winner

privacy.in_player_partition(Career, Hunter)
privacy.expires(Ghost, why="30 days after it closes. Its name is shown only during its round.")
privacy.impersonal(
    StoredDuel, Roster, Winner, OpenRound, Settlement, why="They hold counts and ids."
)


@privacy.resolves_escrows
def leave_latest_round(work: Work, player_id: str) -> None:
    career = work.get(Career.key(player_id))
    if career and career.latest_round is not None:
        closing.leave_round(work, career.latest_round, player_id)
        _name_ghost(work, career.latest_round, player_id, accounts.FORMER_PLAYER)


@accounts.on_rename
def rename_ghost(work: Work, player: Player) -> None:
    _name_ghost(work, work.round, player.id, player.name)


def _name_ghost(work: Work, round_number: int, player_id: str, name: str) -> None:
    """A ghost keeps a copy of its name, so that listing 500 lights reads no profile."""
    if ghost := work.get(Ghost.key(round_number, player_id)):
        ghost.name = name
        rounds.save_ghost(work, ghost)
