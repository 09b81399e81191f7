from collections.abc import Sequence

from chalicelib.accounts.service import FORMER_PLAYER
from chalicelib.chat import inboxes, voice
from chalicelib.chat.channels import Kind
from chalicelib.chat.models import StoredMessage
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work
from chalicelib.social.models import Circle
from chalicelib.social.residents import Resident, residents


class VoiceNote(Schema):
    seconds: int
    # None outside the City room: ask /api/chat/messages/{id}/audio.
    url: str | None


class ChatMessage(Schema):
    id: str
    room: Kind
    number: int
    at: int
    # None for town news.
    author: Resident | None
    text: str
    voice: VoiceNote | None


class ChatLog(Schema):
    messages: list[ChatMessage]


class PrivateMessage(Schema):
    """A message, and who its chat is with."""

    other: Resident
    message: ChatMessage


class PrivateChat(PrivateMessage):
    unread: int


class PrivateChats(Schema):
    chats: list[PrivateChat]


def shown(work: Work, messages: Sequence[StoredMessage]) -> list[ChatMessage]:
    """What an operator took down is left out, and so is what a departed player said."""
    people = residents(work, (message.player_id for message in messages if message.player_id))
    return [
        _view(message, people.get(message.player_id))
        for message in messages
        if not message.removed and (message.is_news or message.player_id in people)
    ]


def private_chats(work: Work, player_id: str) -> PrivateChats:
    work.want(Circle.key(player_id))
    threads = inboxes.of(work, player_id).threads
    keys = [StoredMessage.key(thread.latest_id) for thread in threads.values()]
    work.want(*keys)
    others = residents(work, threads.keys() - work.get_or_new(Circle.key(player_id)).blocked)
    latest = {message.id: message for message in shown(work, work.get_all(keys))}
    chats = [
        PrivateChat(other=others[other_id], message=latest[thread.latest_id], unread=thread.unread)
        for other_id, thread in reversed(threads.items())
        if other_id in others and thread.latest_id in latest
    ]
    return PrivateChats(chats=chats)


def _view(message: StoredMessage, player: Resident | None) -> ChatMessage:
    text, note = message.text, message.voice
    if message.is_news:
        text = text.replace("{name}", player.name if player else FORMER_PLAYER)
    return ChatMessage(
        id=message.id,
        room=message.channel.kind,
        number=message.number,
        at=message.sent_at,
        author=None if message.is_news else player,
        text=text,
        voice=VoiceNote(seconds=note.seconds, url=voice.public_url(note.key)) if note else None,
    )
