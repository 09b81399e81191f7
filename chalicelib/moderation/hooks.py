"""Declares the models of this layer and those below it, which cannot import the registry."""

from chalicelib.accounts import service as accounts
from chalicelib.accounts.models import BarredEmail, Claim, EmailCode, Player
from chalicelib.core.limits import RateCount
from chalicelib.core.push import SocketOwner, Sockets
from chalicelib.core.receipts import Receipt
from chalicelib.core.settings import StoredSettings
from chalicelib.core.storage_format import StorageFormat
from chalicelib.core.tasks import PendingTask
from chalicelib.core.work import Work
from chalicelib.ledger.models import Balance, Entry, Journal, Purse
from chalicelib.moderation import privacy, reports, words
from chalicelib.moderation.models import Evidence, LoggedAction, Operator, PlayerReport

privacy.in_player_partition(Player, hidden=("password_hash", "sessions"))
privacy.in_player_partition(Sockets, hidden=("opened_at",))
privacy.custom(Claim, why="The request to delete an account frees its name and email at once.")
privacy.expires(SocketOwner, why="Three hours after the socket opened.")
privacy.expires(BarredEmail, why="A year after a banned account is deleted. It holds a digest.")
privacy.expires(EmailCode, why="Two days after the last code.")
privacy.expires(Receipt, why="A day after the request.")
privacy.expires(RateCount, why="When its window ends.")
privacy.expires(PendingTask, why="The commit that does a task deletes it.")
privacy.expires(PlayerReport, why="90 days after an operator closes it, with its evidence.")
privacy.impersonal(
    Journal, Entry, Balance, Purse, why="The books hold ids. The export lists a player's entries."
)
privacy.impersonal(StoredSettings, StorageFormat, why="They describe the town.")
privacy.impersonal(Operator, LoggedAction, why="They name operators, and players only by id.")


@accounts.name_check
def refuse_rude_name(name: str) -> None:
    words.require_clean(name, "name")


@reports.reportable("player", "Player")
def snapshot_player(work: Work, reporter: Player, player_id: str) -> Evidence:
    player = work.need(Player.key(player_id), "player")
    return Evidence(text=player.name, author=player.id)
