"""Opus in Ogg, as Firefox can record it."""

from collections.abc import Iterator

from chalicelib.chat.sound_files import opus

SIGNATURE = b"OggS"

_PAGE_HEADER_BYTES = 27
_STREAM = slice(14, 18)
# A segment of this size leaves its packet unfinished.
_FULL_SEGMENT = 255


def seconds(data: bytes) -> float:
    head, _comments, *sound = _packets(data)
    if not head.startswith(b"OpusHead"):
        raise ValueError("Not Opus")
    return sum(map(opus.seconds, sound))


def _packets(data: bytes) -> Iterator[bytes]:
    at, packet = 0, bytearray()
    while at < len(data):
        header = data[at : at + _PAGE_HEADER_BYTES]
        if not header.startswith(SIGNATURE) or header[_STREAM] != data[_STREAM]:
            raise ValueError("Not one stream")
        at += _PAGE_HEADER_BYTES
        sizes = data[at : at + header[_PAGE_HEADER_BYTES - 1]]
        at += len(sizes)
        for size in sizes:
            packet += data[at : at + size]
            at += size
            if size < _FULL_SEGMENT:
                yield bytes(packet)
                packet.clear()
