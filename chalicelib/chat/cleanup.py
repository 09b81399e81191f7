"""The daily job that deletes the messages and audio of finished rounds."""

from chalicelib.chat.models import Said, StoredMessage
from chalicelib.core import media, table, tasks
from chalicelib.core.items import SHARDS
from chalicelib.core.schedule import every_day
from chalicelib.core.work import Work, transact
from chalicelib.rounds.rules import starts_at

# Each takes two writes.
MESSAGES_A_TRANSACTION = 45


class DeleteOldChat(tasks.Task):
    shard: int
    sent_before: int


@every_day
def start() -> None:
    def decide(work: Work) -> None:
        for shard in range(SHARDS):
            tasks.later(work, DeleteOldChat(shard=shard, sent_before=starts_at(work.round)))

    transact(decide)


@tasks.handler
def delete_some(work: Work, task: DeleteOldChat) -> None:
    oldest = table.ranked(
        StoredMessage,
        StoredMessage.by_age(task.shard),
        limit=MESSAGES_A_TRANSACTION,
        highest_first=False,
    )
    keys = [message.address for message in oldest if message.sent_at < task.sent_before]
    # Read again, because the index may still list what the last pass deleted.
    still_there = work.get_all(keys)
    delete(work, still_there)
    if len(keys) == MESSAGES_A_TRANSACTION:
        tasks.later(work, task, at=work.now if still_there else work.now + 5)


def delete(work: Work, messages: list[StoredMessage]) -> None:
    spoken = [message for message in messages if not message.is_news]
    for said in work.get_all(Said.key(message.player_id, message.id) for message in spoken):
        work.delete(said)
    for message in messages:
        # The audio goes first: were the commit to fail, its message would lead here again.
        if message.voice:
            media.delete(message.voice.key)
        work.delete(message)
