from pynamodb.attributes import UnicodeAttribute

from chalicelib.accounts.models import digest
from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema


class Operator(Item, discriminator="operator"):
    """Apart from any player's account: no emailed code can reset it."""

    PARTITION = "operators"

    password_hash = UnicodeAttribute()
    totp_secret = UnicodeAttribute()
    # The time step of the last accepted code, so that no code works twice.
    totp_step = Whole(default=0)
    failures = Whole(default=0)
    locked_until = Whole(default=0)
    # When each signed-in device's session ends, by the digest of its secret.
    sessions = Packed(dict[str, int], default=dict)
    actions = Whole(default=0)

    @classmethod
    def key(cls, name: str) -> Key["Operator"]:
        return cls.at(cls.PARTITION, name)

    @property
    def id(self) -> str:
        return self.sk


class LoggedAction(Item, discriminator="ops_action"):
    """Never changed and never expired."""

    PARTITION = "ops-log"

    done_at = Whole()
    operator = UnicodeAttribute()
    action = UnicodeAttribute()
    subject = UnicodeAttribute()
    detail = UnicodeAttribute()

    @classmethod
    def about(cls, subject: str) -> str:
        """The index partition that lists what was done to one subject."""
        return f"{cls.PARTITION}#{subject}"


class Evidence(Schema):
    """What was reported, as the server saw it then."""

    text: str
    # The id of the player who is answerable for it.
    author: str | None = None
    # Addresses on our own site.
    picture_url: str | None = None
    audio_url: str | None = None


class PlayerReport(Item, discriminator="player_report"):
    OPEN = "reports#open"
    CLOSED = "reports#closed"
    # The reporter, when it is someone with no account.
    GUEST = "guest"

    about = UnicodeAttribute()
    thing_id = UnicodeAttribute()
    reporter = UnicodeAttribute()
    reason = UnicodeAttribute()
    note = UnicodeAttribute()
    evidence = Packed(Evidence)
    filed_at = Whole()
    outcome = UnicodeAttribute(null=True)

    @classmethod
    def key(cls, report_id: str) -> Key["PlayerReport"]:
        return cls.at(f"report#{report_id}")

    @classmethod
    def by(cls, reporter: str, kind: str, thing_id: str) -> Key["PlayerReport"]:
        return cls.key(digest(f"{reporter}/{kind}/{thing_id}")[:24])

    @property
    def id(self) -> str:
        return self.pk.removeprefix("report#")
