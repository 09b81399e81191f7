"""An Opus packet's first bytes say how much sound it decodes to (RFC 6716, section 3.1)."""

# By configuration number: the SILK, hybrid and CELT modes.
_FRAME_MS = (10, 20, 40, 60) * 3 + (10, 20) * 2 + (2.5, 5, 10, 20) * 4


def seconds(packet: bytes) -> float:
    if not packet:
        return 0
    configuration, code = packet[0] >> 3, packet[0] & 3
    frames = packet[1] & 63 if code == 3 else min(code + 1, 2)
    return frames * _FRAME_MS[configuration] / 1000
