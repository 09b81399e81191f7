"""Everything that one player has said: for their export, and to erase when they leave."""

from chalicelib.chat import cleanup, voice
from chalicelib.chat.channels import Kind
from chalicelib.chat.models import Said, StoredMessage
from chalicelib.core import media, table
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work

MESSAGES_A_PAGE = 200
# With one more note of the largest size, a page in base64 still fits a Lambda reply.
AUDIO_BYTES_A_PAGE = 2_500_000
MESSAGES_A_TRANSACTION = 40


class SentMessage(Schema):
    at: int
    room: Kind
    # The other player of a private chat.
    to: str | None
    text: str
    taken_down: bool
    audio: voice.VoiceAudio | None


def note(work: Work, message: StoredMessage) -> None:
    work.save(Said.key(message.player_id, message.id).new())


def export(work: Work, player_id: str, after: str) -> tuple[list[SentMessage], str | None]:
    page = table.page(Said, Said.partition(player_id), after=after, limit=MESSAGES_A_PAGE)
    sent, audio_bytes = [], 0
    for message in work.get_all(said.message for said in page.items):
        file = media.read(message.voice.key) if message.voice else None
        sent.append(_sent(message, file))
        audio_bytes += len(file.data) if file else 0
        if audio_bytes >= AUDIO_BYTES_A_PAGE:
            return sent, message.id
    return sent, page.after


def erase(work: Work, player_id: str) -> bool:
    page = table.page(Said, Said.partition(player_id), limit=MESSAGES_A_TRANSACTION)
    cleanup.delete(work, work.get_all(said.message for said in page.items))
    return page.after is not None


def _sent(message: StoredMessage, file: media.File | None) -> SentMessage:
    channel = message.channel
    others = [each for each in channel.parts if each != message.player_id]
    return SentMessage(
        at=message.sent_at,
        room=channel.kind,
        to=others[0] if channel.kind == "private" else None,
        text=message.text,
        taken_down=message.removed,
        audio=voice.encoded(file) if file else None,
    )
