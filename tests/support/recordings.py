"""Sound files of any length, laid out as recorders lay them out. Browser tests send real ones."""

import struct

# One frame of 20 ms, and three of them.
PACKET = b"\xf8\xff\xfe"
LONG_PACKET = b"\xfb\x03\xff\xfe"
UNKNOWN_SIZE = b"\x01" + b"\xff" * 7


def element(name, body):
    return bytes.fromhex(name) + (len(body) | 1 << 28).to_bytes(4) + body


def webm(seconds, codecs=(b"A_OPUS",), packet=PACKET, packets_a_second=50):
    tracks = b"".join(element("ae", element("86", codec)) for codec in codecs)
    block = element("a3", b"\x81\0\0\x80" + packet)
    return b"".join(
        [
            element("1a45dfa3", element("4282", b"webm")),
            bytes.fromhex("18538067") + UNKNOWN_SIZE,
            element("1654ae6b", tracks),
            bytes.fromhex("1f43b675") + UNKNOWN_SIZE,
            block * round(seconds * packets_a_second),
        ]
    )


def ogg_page(packets, stream=1):
    sizes = b"".join(b"\xff" * (len(each) // 255) + bytes([len(each) % 255]) for each in packets)
    header = b"OggS" + bytes(10) + stream.to_bytes(4) + bytes(8)
    return header + bytes([len(sizes)]) + sizes + b"".join(packets)


def ogg(seconds, head=b"OpusHead"):
    second = ogg_page([PACKET] * 49 + [PACKET + bytes(600)])
    return ogg_page([head]) + ogg_page([b"OpusTags"]) + second * seconds


def box(name, *parts):
    body = b"".join(part if isinstance(part, bytes) else struct.pack(">I", part) for part in parts)
    return struct.pack(">I4s", 8 + len(body), name) + body


def mp4(seconds, handlers=(b"soun",), timed_by=b"trun"):
    """`timed_by` names the box that holds the samples' durations: 50 a second, of 960 ticks."""
    table = box(b"stts", 0, 1, 50 * seconds, 960) if timed_by == b"stts" else box(b"stts", 0, 0)
    scale = box(b"mdhd", 0, 0, 0, 48_000, 0)
    tracks = [
        box(b"trak", box(b"mdia", scale, box(b"hdlr", 0, 0, handler), box(b"minf", table)))
        for handler in handlers
    ]
    usual = box(b"mvex", box(b"trex", 0, 1, 1, 960 * (timed_by == b"trex")))
    header = box(b"tfhd", 0xA, 1, 1, 960) if timed_by == b"tfhd" else box(b"tfhd", 0, 1)
    run = box(b"trun", 0x301, 50, 0, *[960, 3] * 50) if timed_by == b"trun" else box(b"trun", 0, 50)
    fragment = box(b"moof", box(b"traf", header, run)) + box(b"mdat", PACKET * 50)
    fragments = fragment * seconds * (timed_by != b"stts")
    return box(b"ftyp", b"isom") + box(b"moov", *tracks, usual) + fragments
