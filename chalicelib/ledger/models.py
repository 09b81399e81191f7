"""Journal rows are the truth. Balances and entries are each account's view of them."""

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema
from chalicelib.ledger.accounts import Account, Currency, wallet
from chalicelib.ledger.rules import IncomeClock

ENTRY_PREFIX = "entry#"


def partition(account_id: str) -> str:
    return f"account#{account_id}"


class Leg(Schema):
    account: str
    amount: int
    reason: str
    currency: Currency = Currency.MINT


class Journal(Item, discriminator="journal"):
    """Never changed and never expired. It holds ids, and no names."""

    posted_at = Whole()
    legs = Packed(tuple[Leg, ...])
    # For each account that has a balance, the sort key of its entry.
    entries = Packed(dict[str, str])

    @classmethod
    def key(cls, journal_id: str) -> Key["Journal"]:
        return cls.at(f"journal#{journal_id}")


class Line(Schema):
    reason: str
    text: str
    amount: int
    # The amount left or joined something set aside, and the wallet did not change.
    aside: bool = False
    other: str | None = None


class Entry(Item, discriminator="entry"):
    """What one journal row did to one account."""

    journal_id = UnicodeAttribute()
    posted_at = Whole()
    amount = Whole()
    # Known only for a wallet, the one kind of account that is read before it is written.
    balance = Whole(null=True)
    lines = Packed(tuple[Line, ...], default=tuple)


class Balance(Item, discriminator="balance"):
    amount = Whole(default=0)
    entries = Whole(default=0)
    # A closed account takes nothing more.
    closed = BooleanAttribute(null=True)

    @classmethod
    def key(cls, account: Account) -> Key["Balance"]:
        return cls.at(partition(account.id), "balance")


class Purse(Balance, discriminator="purse"):
    """A wallet's balance, with all that passive income depends on."""

    set_aside = Whole(default=0)
    income = Packed(IncomeClock)

    @classmethod
    def of(cls, player_id: str) -> Key["Purse"]:
        return cls.at(partition(wallet(player_id).id), "balance")
