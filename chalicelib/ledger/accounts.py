"""The kinds of account, and a movement between two of them. Amounts are hundredths."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    WALLET = auto()
    CREDITS = auto()
    # A player's mint that is out of their wallet: in escrow, or in a budget pot.
    ASIDE = auto()
    FUND = auto()
    # Creation and burning. These have no balance item, so nothing is touched by every player.
    OUTSIDE = auto()


class Currency(StrEnum):
    MINT = auto()
    CREDITS = auto()


@dataclass(frozen=True)
class Account:
    id: str
    kind: Kind
    currency: Currency = Currency.MINT
    owner: str | None = None


CREATED = Account("created", Kind.OUTSIDE)
BURNED = Account("burned", Kind.OUTSIDE)
CREDITS_CREATED = Account("credits-created", Kind.OUTSIDE, Currency.CREDITS)
CREDITS_BURNED = Account("credits-burned", Kind.OUTSIDE, Currency.CREDITS)


def wallet(player_id: str) -> Account:
    return Account(f"wallet/{player_id}", Kind.WALLET, owner=player_id)


def credits_of(player_id: str) -> Account:
    return Account(f"credits/{player_id}", Kind.CREDITS, Currency.CREDITS, player_id)


def escrow(cause: str, owner: str) -> Account:
    """Mint held for one purpose. The posting that resolves it names it in `closes`."""
    return Account(f"escrow/{cause}", Kind.ASIDE, owner=owner)


def budget_pot(owner: str, pot_id: str) -> Account:
    return Account(f"pot/{owner}/{pot_id}", Kind.ASIDE, owner=owner)


def fund(name: str) -> Account:
    """Mint that belongs to no player yet. Shard one that many players pay into."""
    return Account(f"fund/{name}", Kind.FUND)


@dataclass(frozen=True)
class Reason:
    """Why mint moved: a code for the books, and what each side reads in their history.

    The texts may hold `{other}`, the other player's name, and `{about}`.
    """

    code: str
    paid: str = ""
    received: str = ""


@dataclass(frozen=True)
class Move:
    source: Account
    target: Account
    amount: int
    reason: Reason
    about: str = ""
    # The player meant by `{other}`, when it is not the owner of the account across the move.
    other: str | None = None


def written(amount: int) -> str:
    """₥26.66, or ₥1,200 when there are no hundredths."""
    whole, hundredths = divmod(abs(amount), 100)
    digits = f"{whole:,}.{hundredths:02d}" if hundredths else f"{whole:,}"
    return f"-₥{digits}" if amount < 0 else f"₥{digits}"
