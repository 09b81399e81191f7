"""Writing to a channel and reading its end. Neither depends on how many people are listening."""

from chalicelib.chat.channels import Channel
from chalicelib.chat.models import StoredMessage
from chalicelib.core import chance, table
from chalicelib.core.items import SHARDS
from chalicelib.core.work import Work

SHOWN_MESSAGES = 60


def latest(channel: Channel, most: int = SHOWN_MESSAGES) -> list[StoredMessage]:
    """Oldest first."""
    partition = StoredMessage.partition(channel)
    return table.page(StoredMessage, partition, limit=most, backwards=True).items[::-1]


def count(channel: Channel) -> int:
    return sum(message.number for message in latest(channel, most=1))


def append(work: Work, channel: Channel, player_id: str | None, text: str) -> StoredMessage:
    """Stage a message. There is no shared counter, so senders never wait for each other."""
    number = count(channel) + 1
    message = StoredMessage.key(f"{channel}_{number:07d}{chance.new_id(6)}").new(
        number=number,
        sent_at=work.now,
        player_id=player_id,
        text=text,
        rank_pk=StoredMessage.by_age(chance.dice().randrange(SHARDS)),
        rank_sk=f"{work.now:011d}",
    )
    work.save(message)
    return message
