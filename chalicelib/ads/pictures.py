"""Checks an uploaded picture, and keeps a fresh JPEG of it: never the upload itself."""

import base64
import io
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from chalicelib.core import chance, clock, media, tasks
from chalicelib.core.errors import Refusal, invalid
from chalicelib.core.work import Work

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 4 * 1024 * 1024
# All that Lambda takes, so that a picture just over the limit is told why it failed.
REQUEST_BYTES = 6 * 1024 * 1024
_MOST_PIXELS = 50_000_000
_LONGEST_SIDE = 960
# Pillow opens a phone's MPO files as JPEG.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")

Upload = Annotated[str, Field(max_length=REQUEST_BYTES)]


class DeleteAdPicture(tasks.Task):
    key: str


def prepare(encoded: str) -> media.File:
    """An upright sRGB JPEG with no metadata, from base64 or a data URL."""
    from PIL import Image, UnidentifiedImageError

    upload = io.BytesIO(_decode(encoded))
    # Our own limit on pixels is the lower one.
    warnings.simplefilter("ignore", Image.DecompressionBombWarning)
    try:
        with Image.open(upload, formats=_FORMATS) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise _too_many_pixels()
            # A JPEG can be decoded at a fraction of its size, which saves most of the memory.
            opened.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
            _turn_upright(opened)
            picture = _in_plain_colours(opened)
    except Image.DecompressionBombError as error:
        raise _too_many_pixels() from error
    except UnidentifiedImageError as error:
        raise _not_a_picture() from error
    except (OSError, SyntaxError, ValueError) as error:
        raise invalid("bad_picture", "That picture is damaged. Please save it again.") from error
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=82, optimize=True)
    return media.File(jpeg.getvalue(), "image/jpeg")


def keep_pending(picture: media.File) -> str:
    """Store a picture where nobody can see it. Returns its name."""
    name = _new_name()
    media.write(pending_key(name), picture)
    return name


def keep_public(picture: media.File) -> str:
    name = _new_name()
    media.write(public_key(name), picture)
    return name


def copy(source: str, target: str) -> bool:
    """Whether the source was still there to copy."""
    picture = media.read(source)
    if picture:
        media.write(target, picture)
    return picture is not None


def discard(work: Work, key: str) -> None:
    # Not at once: open pages and queued emails may still be about to fetch it.
    tasks.later(work, DeleteAdPicture(key=key), at=work.now + clock.HOUR)


@tasks.handler
def delete(work: Work, task: DeleteAdPicture) -> None:
    media.delete(task.key)


def pending_key(name: str) -> str:
    return f"pending/ads/{name}"


def public_key(name: str) -> str:
    return f"media/ads/{name}"


def _new_name() -> str:
    return f"{chance.new_id(20)}.jpg"


def _decode(encoded: str) -> bytes:
    digits = encoded.partition(",")[2] if encoded.startswith("data:") else encoded
    try:
        data = base64.b64decode("".join(digits.split()), validate=True)
    except ValueError as error:
        raise invalid("bad_picture", "The picture must be sent as base64.") from error
    if len(data) > MOST_BYTES:
        raise invalid("picture_too_large", "That picture is over 4 MB. Please use a smaller one.")
    return data


def _turn_upright(picture: "Image") -> None:
    from PIL import ExifTags, ImageOps

    # Pillow writes the other tags out again, and fails on one that a camera gave the wrong type.
    tags = picture.getexif()
    for tag in set(tags) - {ExifTags.Base.Orientation}:
        del tags[tag]
    ImageOps.exif_transpose(picture, in_place=True)


def _in_plain_colours(picture: "Image") -> "Image":
    """Shrink it and lay it on a new white sheet, which carries none of its metadata."""
    from PIL import Image, ImageCms

    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):
        # Sixteen-bit grey, which a plain conversion would clip to white.
        picture = picture.point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data or picture.mode in ("1", "P"):
        picture = picture.convert("RGBA")
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    opacity = picture.getchannel("A") if picture.mode == "RGBA" else None
    if profile:
        # A broken profile is no reason to refuse the picture.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                picture, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            picture = converted or picture
    sheet = Image.new("RGB", picture.size, "white")
    sheet.paste(picture.convert("RGB"), mask=opacity)
    return sheet


def _not_a_picture() -> Refusal:
    return invalid("bad_picture", "That file is not a picture. Use a JPEG, PNG, WebP or GIF.")


def _too_many_pixels() -> Refusal:
    message = "That picture is over 50 megapixels. Please use a smaller one."
    return invalid("picture_too_large", message)
