"""Voice notes: taking a recording, and keeping it in the media bucket."""

import base64
from dataclasses import dataclass
from pathlib import PurePosixPath

from chalicelib.chat import sound_files
from chalicelib.chat.channels import Channel
from chalicelib.core import errors, media, parameters
from chalicelib.core.errors import Refusal
from chalicelib.core.schema import Schema

# 128 kbit/s and some headers: browsers are asked for a quarter of that, and some ignore it.
BYTES_A_SECOND = 16_000
HEADER_BYTES = 32_000
# The longest voice note, in base64.
REQUEST_BYTES = 1_400_000
CONTENT_TYPES = {"webm": "audio/webm", "ogg": "audio/ogg", "m4a": "audio/mp4"}

_PUBLIC = "media/"


@dataclass(frozen=True)
class Recording:
    data: bytes
    extension: str
    seconds: int


class VoiceAudio(Schema):
    content_type: str
    # Base64.
    audio: str


def recording(in_base64: str, most_seconds: int) -> Recording:
    try:
        data = base64.b64decode(in_base64, validate=True)
        extension, measured = sound_files.measure(data)
    except ValueError as error:
        raise _not_audio() from error
    seconds = max(round(measured), 1)
    if seconds > most_seconds:
        message = f"That recording is too long. A voice note lasts {most_seconds} s at most."
        raise errors.invalid("voice_too_long", message)
    if len(data) > HEADER_BYTES + BYTES_A_SECOND * seconds:
        raise errors.invalid("voice_too_large", "That file is too large for its length.")
    return Recording(data, extension, seconds)


def encoded(file: media.File) -> VoiceAudio:
    return VoiceAudio(content_type=file.content_type, audio=base64.b64encode(file.data).decode())


def store(note: Recording, channel: Channel, author_id: str) -> str:
    """Only the City room's notes are public. A retried request writes the same key again."""
    folder = f"{_PUBLIC}voice" if channel.kind == "city" else "private/voice"
    name = parameters.sign(f"voice/{channel}/{author_id}", note.data)[:32]
    key = f"{folder}/{name}.{note.extension}"
    media.write(key, media.File(note.data, CONTENT_TYPES[note.extension]))
    return key


def public_url(key: str) -> str | None:
    return f"/{key}" if key.startswith(_PUBLIC) else None


def fetch(key: str) -> media.File:
    file = media.read(key)
    if file is None:
        raise errors.not_found("voice note")
    return media.File(file.data, CONTENT_TYPES[PurePosixPath(key).suffix[1:]])


def copy_as_evidence(key: str) -> str:
    """Keep a copy past the daily job, at an address that only the report holds."""
    name = parameters.sign("voice/evidence", key)[:32]
    copy = f"{_PUBLIC}evidence/{name}{PurePosixPath(key).suffix}"
    media.write(copy, fetch(key))
    return copy


def _not_audio() -> Refusal:
    return errors.invalid("not_audio", "A voice note must be WebM, Ogg or MP4 audio.")
