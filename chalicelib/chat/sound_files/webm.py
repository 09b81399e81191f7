"""Opus in WebM, as Chromium and Firefox record it."""

from collections.abc import Iterator

from chalicelib.chat.sound_files import opus

SIGNATURE = b"\x1a\x45\xdf\xa3"

# Segment, Tracks, TrackEntry, Cluster and BlockGroup.
_PARENTS = {0x18538067, 0x1654AE6B, 0xAE, 0x1F43B675, 0xA0}
_CODEC = 0x86
_BLOCKS = {0xA3, 0xA1}
_LACED = 0b110


def seconds(data: bytes) -> float:
    codecs, total = [], 0.0
    for name, body in _elements(data):
        if name == _CODEC:
            codecs.append(body.rstrip(b"\0"))
        elif name in _BLOCKS:
            # The track's number, two bytes of time and one of flags come before the packet.
            flags_at = _width(body[0]) + 2
            if body[flags_at] & _LACED:
                raise ValueError("No browser puts several packets in a block")
            total += opus.seconds(body[flags_at + 1 :])
    if codecs != [b"A_OPUS"]:
        raise ValueError("Not one Opus track")
    return total


def _elements(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Parents are stepped into whatever their size, which a recorder leaves unknown."""
    at = 0
    while at < len(data):
        size_at = at + _width(data[at])
        width = _width(data[size_at])
        name = int.from_bytes(data[at:size_at])
        at = size_at + width
        if name not in _PARENTS:
            size = int.from_bytes(data[size_at:at]) - (1 << 7 * width)
            if size < 0 or at + size > len(data):
                raise ValueError("An element overruns the file")
            yield name, data[at : at + size]
            at += size


def _width(first_byte: int) -> int:
    """A number's leading zeros say how many more bytes it has."""
    if first_byte == 0:
        raise ValueError("Not a number")
    return 9 - first_byte.bit_length()
