"""Sound in MP4, whole or in fragments, as Safari and Chromium record it."""

import struct
from collections.abc import Iterator

SIGNATURE = b"ftyp"

_PARENTS = {b"moov", b"trak", b"mdia", b"minf", b"stbl", b"mvex", b"moof", b"traf"}
_BOX_HEADER_BYTES = 8

# Flags that say which optional fields follow, in a fragment's header and then in a run.
_BASE_OFFSET, _DESCRIPTION, _USUAL_DURATION = 0x1, 0x2, 0x8
_RUN_FIELDS, _SAMPLE_FIELDS, _SAMPLE_DURATION = 0x5, 0xF00, 0x100


def seconds(data: bytes) -> float:
    handlers, ticks, ticks_a_second = [], 0, 0
    track_usual = usual = 0
    for name, body in _boxes(data):
        if name == b"hdlr":
            handlers.append(body[8:12])
        elif name == b"mdhd":
            ticks_a_second = _word(body, 20 if body[0] == 1 else 12)
        elif name == b"stts":
            ticks += sum(count * each for count, each in struct.iter_unpack(">II", body[8:]))
        elif name == b"trex":
            track_usual = _word(body, 12)
        elif name == b"tfhd":
            usual = _usual_duration(body) or track_usual
        elif name == b"trun":
            ticks += _run_ticks(body, usual)
    # Tags may bring a handler of their own.
    if [each for each in handlers if each != b"mdir"] != [b"soun"] or not ticks_a_second:
        raise ValueError("Not one sound track")
    return ticks / ticks_a_second


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at < len(data):
        size, name = struct.unpack_from(">I4s", data, at)
        start = at + _BOX_HEADER_BYTES
        if size == 1:
            size, start = struct.unpack_from(">Q", data, start)[0], start + 8
        end = at + size if size else len(data)
        if not start <= end <= len(data):
            raise ValueError("A box overruns the file")
        if name in _PARENTS:
            at = start
        else:
            yield name, data[start:end]
            at = end


def _usual_duration(header: bytes) -> int | None:
    flags = _word(header, 0)
    at = 8 + 8 * bool(flags & _BASE_OFFSET) + 4 * bool(flags & _DESCRIPTION)
    return _word(header, at) if flags & _USUAL_DURATION else None


def _run_ticks(run: bytes, usual: int) -> int:
    flags, samples = _word(run, 0), _word(run, 4)
    if not flags & _SAMPLE_DURATION:
        return samples * usual
    first = 8 + 4 * (flags & _RUN_FIELDS).bit_count()
    step = 4 * (flags & _SAMPLE_FIELDS).bit_count()
    return sum(_word(run, first + step * sample) for sample in range(samples))


def _word(body: bytes, at: int) -> int:
    word: int = struct.unpack_from(">I", body, at)[0]
    return word
