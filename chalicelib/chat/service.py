"""Saying something, and who may hear it."""

from typing import Annotated

from pydantic import Field

from chalicelib.accounts.models import Player
from chalicelib.chat import authorship, inboxes, log, rules, views, voice
from chalicelib.chat.channels import Channel
from chalicelib.chat.models import Inbox, StoredMessage, StoredVoice
from chalicelib.chat.rules import ChatRules
from chalicelib.chat.views import ChatMessage, PrivateMessage
from chalicelib.core import activities, errors, push, switches
from chalicelib.core.activities import Deed
from chalicelib.core.schema import Schema
from chalicelib.core.switches import Switches
from chalicelib.core.work import Work
from chalicelib.moderation import reports, words
from chalicelib.presence import service as presence
from chalicelib.social import blocks
from chalicelib.social.avatars import Look
from chalicelib.social.residents import resident


class NewVoiceNote(Schema):
    # Base64.
    audio: Annotated[str, Field(max_length=voice.REQUEST_BYTES)]


class NewMessage(Schema):
    """Text or a voice note."""

    # As typed. The setting limits what is left once it is tidied.
    text: Annotated[str, Field(max_length=8000)] | None = None
    voice: NewVoiceNote | None = None


def say_in_city(work: Work, player: Player, form: NewMessage) -> ChatMessage:
    """Nothing is pushed: everyone reads the City room from the cache."""
    return _view(work, _say(work, player, Channel.city(work.round), form))


def place_channel(work: Work, player: Player) -> Channel:
    room = presence.require_room(work, player.id)
    return Channel.place(room.round, room.tile, room.number)


def say_in_place(work: Work, player: Player, form: NewMessage) -> ChatMessage:
    work.want(Inbox.key(player.id), Look.key(player.id))
    view = _view(work, _say(work, player, place_channel(work, player), form))
    for listener_id in presence.require_room(work, player.id).poses:
        push.send(work, listener_id, "place_message", view)
    return view


def say_in_private(work: Work, player: Player, other_id: str, form: NewMessage) -> ChatMessage:
    work.want(*map(Inbox.key, (player.id, other_id)), *map(Look.key, (player.id, other_id)))
    other = blocks.reach(work, player.id, other_id)
    message = _say(work, player, Channel.private(work.round, player.id, other.id), form, other.id)
    view = _view(work, message)
    for own, with_whom in ((player, other), (other, player)):
        inboxes.file(work, own.id, with_whom.id, message)
        news = PrivateMessage(other=resident(work, with_whom), message=view)
        push.send(work, own.id, "private_message", news)
    return view


def visible_message(work: Work, player: Player, message_id: str) -> StoredMessage:
    """To anyone who may not read it, a message does not exist."""
    message = work.need(StoredMessage.key(message_id), "message")
    channel = message.channel
    if message.removed or (channel.kind == "private" and player.id not in channel.parts):
        raise errors.not_found("message")
    return message


def _say(
    work: Work, player: Player, channel: Channel, form: NewMessage, other_id: str = ""
) -> StoredMessage:
    switches.require(Switches.current().chat, "Messages")
    reports.require_unmuted(player)
    if form.text and form.voice:
        raise errors.invalid("text_or_voice", "Send text or a voice note, not both at once.")
    chat_rules = ChatRules.current()
    work.want(Look.key(player.id))
    inbox = inboxes.of(work, player.id)
    inbox.pace = rules.after_sending(inbox.pace, work.now, chat_rules, is_voice=bool(form.voice))
    work.save(inbox)

    if form.voice:
        note = voice.recording(form.voice.audio, chat_rules.voice_seconds)
        message = log.append(work, channel, player.id, "")
        key = voice.store(note, channel, player.id)
        message.voice = StoredVoice(key=key, seconds=note.seconds)
    else:
        text = words.masked(rules.tidied(form.text or "", chat_rules))
        message = log.append(work, channel, player.id, text)
    authorship.note(work, message)
    tags = ("voice",) if form.voice else ()
    activities.record(
        work, player.id, Deed.CHATTED, subject=channel.kind, other=other_id, tags=tags
    )
    return message


def _view(work: Work, message: StoredMessage) -> ChatMessage:
    return views.shown(work, [message])[0]
