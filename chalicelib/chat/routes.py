from chalicelib.accounts.sessions import SignedIn
from chalicelib.chat import inboxes, log, service, views, voice
from chalicelib.chat.channels import Channel
from chalicelib.chat.service import NewMessage
from chalicelib.chat.views import ChatLog, ChatMessage, PrivateChats
from chalicelib.chat.voice import VoiceAudio
from chalicelib.core import errors
from chalicelib.core.routing import route
from chalicelib.core.schema import Empty, Id
from chalicelib.core.work import Work


@route("GET", "/api/public/chat", cache_seconds=3)
def read_city(work: Work) -> ChatLog:
    """The latest messages in this hour's City room."""
    return _read(work, Channel.city(work.round))


@route("POST", "/api/chat/city", body_bytes=voice.REQUEST_BYTES)
def say_in_city(work: Work, player: SignedIn, body: NewMessage) -> ChatMessage:
    """Say something to the whole town."""
    return service.say_in_city(work, player, body)


@route("GET", "/api/chat/place")
def read_place(work: Work, player: SignedIn) -> ChatLog:
    """The latest messages in the place that you are in."""
    return _read(work, service.place_channel(work, player))


@route("POST", "/api/chat/place", body_bytes=voice.REQUEST_BYTES)
def say_in_place(work: Work, player: SignedIn, body: NewMessage) -> ChatMessage:
    """Say something to the people who are in a place with you."""
    return service.say_in_place(work, player, body)


@route("GET", "/api/chat")
def list_private(work: Work, player: SignedIn) -> PrivateChats:
    """Your private chats of this hour, latest first, with how much of each is unread."""
    return views.private_chats(work, player.id)


@route("GET", "/api/chat/private/{id}")
def read_private(work: Work, player: SignedIn, id: Id) -> ChatLog:
    """The latest messages between you and another player."""
    return _read(work, Channel.private(work.round, player.id, id))


@route("POST", "/api/chat/private/{id}", body_bytes=voice.REQUEST_BYTES)
def say_in_private(work: Work, player: SignedIn, id: Id, body: NewMessage) -> ChatMessage:
    """Say something to one player."""
    return service.say_in_private(work, player, id, body)


@route("POST", "/api/chat/private/{id}/read", stores_nothing=True)
def mark_read(work: Work, player: SignedIn, id: Id, body: Empty) -> Empty:
    """Mark your chat with a player as read."""
    inboxes.mark_read(work, player.id, id)
    return Empty()


@route("GET", "/api/chat/messages/{id}/audio")
def listen(work: Work, player: SignedIn, id: Id) -> VoiceAudio:
    """A voice note that you may hear. It has no address of its own that could be passed on."""
    note = service.visible_message(work, player, id).voice
    if note is None:
        raise errors.not_found("voice note")
    return voice.encoded(voice.fetch(note.key))


def _read(work: Work, channel: Channel) -> ChatLog:
    return ChatLog(messages=views.shown(work, log.latest(channel)))
