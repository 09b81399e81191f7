"""How long a browser's recording lasts.

A recorder streams, so it leaves the header's length empty, and that is all that tag libraries
read. FFmpeg could count the packets, but would put a C decoder of strangers' files into every
function. So they are counted here, and nothing is decoded.
"""

import struct

from chalicelib.chat.sound_files import mp4, ogg, webm


def measure(data: bytes) -> tuple[str, float]:
    """The file's extension and seconds. Raises ValueError unless it is one track of sound."""
    try:
        if data.startswith(webm.SIGNATURE):
            extension, seconds = "webm", webm.seconds(data)
        elif data.startswith(ogg.SIGNATURE):
            extension, seconds = "ogg", ogg.seconds(data)
        elif data.startswith(mp4.SIGNATURE, 4):
            extension, seconds = "m4a", mp4.seconds(data)
        else:
            raise ValueError("Not a format that browsers record")
    except (IndexError, struct.error) as error:
        raise ValueError("The file is cut short") from error
    if seconds <= 0:
        raise ValueError("The file holds no sound")
    return extension, seconds
