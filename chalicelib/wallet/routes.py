from typing import Annotated

from pydantic import StringConstraints

from chalicelib.accounts.models import Player
from chalicelib.accounts.sessions import SignedIn
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Empty, Id, Schema
from chalicelib.core.work import Work
from chalicelib.ledger import service as ledger
from chalicelib.ledger.models import Purse
from chalicelib.progress.models import Experience, Streak
from chalicelib.wallet import balloons, gifts, pots
from chalicelib.wallet.balloons import Balloon
from chalicelib.wallet.history import History, history
from chalicelib.wallet.overview import WalletOverview, is_big_fish, overview
from chalicelib.wallet.rules import Amount

PotName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=24)]


class Before(Schema):
    before: Cursor | None = None


class NewGift(Schema):
    to: Id
    amount: Amount


class GiftSent(Schema):
    left_today: int


class NewBudgetPot(Schema):
    name: PotName
    goal: Amount | None = None


class PotTransfer(Schema):
    amount: Amount


class PlayerRenown(Schema):
    level: int
    streak_days: int
    is_big_fish: bool


@route("GET", "/api/wallet")
def read_wallet(work: Work, player: SignedIn) -> WalletOverview:
    """Your passive income, your budget pots, and what is left of today's caps."""
    ledger.collect_income(work, player.id)
    return overview(work, player)


@route("GET", "/api/wallet/history")
def read_history(work: Work, player: SignedIn, query: Before) -> History:
    """Every movement of your mint, with its reason."""
    return history(work, player.id, query.before)


@route("POST", "/api/gifts")
def send_gift(work: Work, player: SignedIn, body: NewGift) -> GiftSent:
    """Give mint to another player."""
    return GiftSent(left_today=gifts.give(work, player, body.to, body.amount))


@route("POST", "/api/pots", status=201)
def open_pot(work: Work, player: SignedIn, body: NewBudgetPot) -> WalletOverview:
    """Start an empty budget pot."""
    pots.open_pot(work, player.id, body.name, body.goal)
    return overview(work, player)


@route("POST", "/api/pots/{id}/deposits")
def deposit(work: Work, player: SignedIn, id: Id, body: PotTransfer) -> WalletOverview:
    """Move mint from your wallet to a pot."""
    pots.deposit(work, player.id, id, body.amount)
    return overview(work, player)


@route("POST", "/api/pots/{id}/withdrawals")
def withdraw(work: Work, player: SignedIn, id: Id, body: PotTransfer) -> WalletOverview:
    """Move mint from a pot to your wallet."""
    pots.withdraw(work, player.id, id, body.amount)
    return overview(work, player)


@route("DELETE", "/api/pots/{id}")
def close_pot(work: Work, player: SignedIn, id: Id) -> WalletOverview:
    """Close a pot. What it holds goes back to your wallet."""
    pots.close_pot(work, player.id, id)
    return overview(work, player)


@route("POST", "/api/balloons/{id}/pop")
def pop_balloon(work: Work, player: SignedIn, id: Id, body: Empty) -> Balloon:
    """Take the mint from the balloon that `/api/me` says is in your sky."""
    return balloons.pop(work, player.id, id)


@route("GET", "/api/public/players/{id}/renown", cache_seconds=30)
def read_renown(work: Work, id: Id) -> PlayerRenown:
    """A player's level and streak, and whether they are a big fish."""
    work.want(Purse.of(id), Experience.key(id), Streak.key(id))
    work.need(Player.key(id), "player")
    return PlayerRenown(
        level=work.get_or_new(Experience.key(id)).level,
        streak_days=work.get_or_new(Streak.key(id)).run.days_on(work.day),
        is_big_fish=is_big_fish(ledger.purse(work, id)),
    )
