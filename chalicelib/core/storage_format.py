"""The version of what the table holds, so that older code never writes over newer data."""

from chalicelib.core.errors import Refusal
from chalicelib.core.items import Item, Whole
from chalicelib.core.memo import Memo
from chalicelib.core.work import Work, transact

VERSION = 1


class StorageFormat(Item, discriminator="format"):
    version = Whole()


KEY = StorageFormat.at("format")

_stored_version: Memo[int] = Memo(seconds=300)


def require_known() -> None:
    stored = _stored_version.get("version", lambda: transact(_read_or_mark))
    if stored > VERSION:
        message = f"This data is in format {stored}, and this release reads up to {VERSION}."
        raise Refusal("newer_format", message, 503)


def _read_or_mark(work: Work) -> int:
    stored = work.get_or_new(KEY, version=VERSION)
    if stored.stamp is None or stored.version < VERSION:
        stored.version = VERSION
        work.save(stored)
    return stored.version
