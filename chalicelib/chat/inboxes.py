"""Each player's list of private chats, with what they have not read."""

from chalicelib.chat.models import Inbox, StoredMessage, Thread
from chalicelib.chat.rules import Pace
from chalicelib.core.work import Work

MOST_THREADS = 40


def of(work: Work, player_id: str) -> Inbox:
    inbox = work.get_or_new(Inbox.key(player_id))
    if inbox.round < work.round:
        inbox.round, inbox.pace, inbox.threads = work.round, Pace(), {}
    return inbox


def file(work: Work, player_id: str, other_id: str, message: StoredMessage) -> None:
    """Move a chat to the top of a player's list. Answering counts as having read it."""
    inbox = of(work, player_id)
    before = inbox.threads.pop(other_id, None)
    unread = 0 if message.player_id == player_id else 1 + (before.unread if before else 0)
    others = list(inbox.threads.items())[1 - MOST_THREADS :]
    inbox.threads = dict(others) | {other_id: Thread(latest_id=message.id, unread=unread)}
    work.save(inbox)


def mark_read(work: Work, player_id: str, other_id: str) -> None:
    inbox = of(work, player_id)
    thread = inbox.threads.get(other_id)
    if thread and thread.unread:
        inbox.threads[other_id] = thread.but(unread=0)
        work.save(inbox)
