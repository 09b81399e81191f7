"""Voice notes: telling audio from anything else, and keeping it in the media bucket."""

import base64
from dataclasses import dataclass
from pathlib import PurePosixPath

from chalicelib.chat.channels import Channel
from chalicelib.core import errors, media, parameters
from chalicelib.core.errors import Refusal

# 128 kbit/s and some headers: browsers are asked for a quarter of that, and some ignore it.
BYTES_A_SECOND = 16_000
HEADER_BYTES = 32_000
# The longest voice note, in base64.
REQUEST_BYTES = 1_400_000
CONTENT_TYPES = {"webm": "audio/webm", "ogg": "audio/ogg", "m4a": "audio/mp4"}

_PUBLIC = "media/"
_WEBM_VIDEO_CODECS = (b"V_VP8", b"V_VP9", b"V_AV1", b"V_MPEG")
_TRACK_LIST_BYTES = 2048


@dataclass(frozen=True)
class Recording:
    data: bytes
    extension: str
    seconds: int


def recording(encoded: str, seconds: int, most_seconds: int) -> Recording:
    """Browsers write no length into a recording, so the size is checked against the one claimed."""
    try:
        data = base64.b64decode(encoded, validate=True)
    except ValueError as error:
        raise _not_audio() from error
    extension = _container(data)
    if seconds > most_seconds or len(data) > HEADER_BYTES + BYTES_A_SECOND * seconds:
        message = f"That recording is too long. A voice note lasts {most_seconds} s at most."
        raise errors.invalid("voice_too_long", message)
    return Recording(data, extension, seconds)


def store(note: Recording, channel: Channel) -> str:
    """Only the City room's notes are public. A retried request writes the same key again."""
    folder = f"{_PUBLIC}voice" if channel.kind == "city" else "private/voice"
    name = parameters.sign(f"voice/{channel}", note.data)[:32]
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


def _container(data: bytes) -> str:
    """Which of the formats that browsers record this is, provided it holds sound and no video."""
    head = data[:_TRACK_LIST_BYTES]
    has_webm_video = any(codec in head for codec in _WEBM_VIDEO_CODECS)
    if head.startswith(b"\x1a\x45\xdf\xa3") and b"A_OPUS" in head and not has_webm_video:
        return "webm"
    if head.startswith(b"OggS") and b"OpusHead" in head:
        return "ogg"
    if head[4:8] == b"ftyp" and _mp4_track(b"soun") in data and _mp4_track(b"vide") not in data:
        return "m4a"
    raise _not_audio()


def _mp4_track(handler: bytes) -> bytes:
    return b"hdlr" + bytes(8) + handler


def _not_audio() -> Refusal:
    return errors.invalid("not_audio", "A voice note must be WebM, Ogg or MP4 audio.")
