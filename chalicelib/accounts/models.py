import hashlib

from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.core.items import Item, Key, Packed, Whole


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class Player(Item, discriminator="player"):
    id = UnicodeAttribute()
    name = UnicodeAttribute()
    email = UnicodeAttribute()
    email_confirmed = BooleanAttribute(default=False)
    birth_date = UnicodeAttribute()
    gender = UnicodeAttribute(null=True)
    joined_at = Whole()
    password_hash = UnicodeAttribute()
    wrong_passwords = Whole(default=0)
    locked_until = Whole(default=0)
    muted_until = Whole(default=0)
    # The reason that the player is given, while they are banned.
    banned_for = UnicodeAttribute(null=True)
    # They have asked to be deleted, and this item is the last thing to go.
    leaving = BooleanAttribute(default=False)
    # When each signed-in device's session ends, by the digest of its secret.
    sessions = Packed(dict[str, int], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["Player"]:
        return cls.at(f"player#{player_id}", "profile")


class Claim(Item, discriminator="claim"):
    """Keeps a name or an email address to one player."""

    player_id = UnicodeAttribute()

    @classmethod
    def on_name(cls, name_key: str) -> Key["Claim"]:
        return cls.at(f"name#{name_key}")

    @classmethod
    def on_email(cls, email: str) -> Key["Claim"]:
        return cls.at(f"email#{digest(email)}")


class BarredEmail(Item, discriminator="barred_email"):
    """What is left of a banned account that was deleted, so that deleting lifts no ban."""

    @classmethod
    def key(cls, email: str) -> Key["BarredEmail"]:
        return cls.at(f"email#{digest(email)}", "barred")


class EmailCode(Item, discriminator="email_code"):
    signature = UnicodeAttribute(null=True)
    works_until = Whole(default=0)
    tries = Whole(default=0)
    day = Whole(default=0)
    sent_today = Whole(default=0)

    @classmethod
    def key(cls, purpose: str, email: str) -> Key["EmailCode"]:
        return cls.at(f"email#{digest(email)}", f"code#{purpose}")
