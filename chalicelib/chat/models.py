from pynamodb.attributes import BooleanAttribute, UnicodeAttribute

from chalicelib.chat.channels import Channel
from chalicelib.chat.rules import Pace
from chalicelib.core import errors
from chalicelib.core.items import Item, Key, Packed, Whole
from chalicelib.core.schema import Schema


class StoredVoice(Schema):
    # Where the audio is in the media bucket.
    key: str
    seconds: int


class StoredMessage(Item, discriminator="chat_message"):
    """It has no time to live: the daily job must find it, to delete its audio too."""

    # One more than the channel's latest. Messages sent at the same moment may share a number.
    number = Whole()
    sent_at = Whole()
    # For town news, the player that it is about, if any. Their name replaces "{name}".
    player_id = UnicodeAttribute(null=True)
    is_news = BooleanAttribute(default=False)
    text = UnicodeAttribute(default="")
    voice = Packed(StoredVoice, null=True)
    removed = BooleanAttribute(default=False)

    @classmethod
    def partition(cls, channel: Channel) -> str:
        return f"chat#{channel}"

    @classmethod
    def key(cls, message_id: str) -> Key["StoredMessage"]:
        channel_name, _, sort_key = message_id.partition("_")
        if not sort_key:
            raise errors.not_found("message")
        return cls.at(cls.partition(Channel.parse(channel_name)), sort_key)

    @classmethod
    def by_age(cls, shard: int) -> str:
        """The index partition in which the daily job finds old messages."""
        return f"chat-by-age#{shard}"

    @property
    def channel(self) -> Channel:
        return Channel.parse(self.pk.removeprefix("chat#"))

    @property
    def id(self) -> str:
        return f"{self.channel}_{self.sk}"


class Said(Item, discriminator="said"):
    """Leads from a player to one message of theirs, for their export and for deletion."""

    @classmethod
    def partition(cls, player_id: str) -> str:
        return f"said#{player_id}"

    @classmethod
    def key(cls, player_id: str, message_id: str) -> Key["Said"]:
        return cls.at(cls.partition(player_id), message_id)

    @property
    def message(self) -> Key[StoredMessage]:
        return StoredMessage.key(self.sk)


class Thread(Schema):
    latest_id: str
    unread: int


class Inbox(Item, discriminator="chat_inbox"):
    """A player's part in one round's chat."""

    round = Whole(default=-1)
    pace = Packed(Pace, default=Pace)
    # By the other player's id, the latest last.
    threads = Packed(dict[str, Thread], default=dict)

    @classmethod
    def key(cls, player_id: str) -> Key["Inbox"]:
        return cls.at(f"player#{player_id}", "inbox")
