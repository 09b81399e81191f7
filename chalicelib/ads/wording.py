"""The words and the link on an ad, as typed and as kept."""

import re
import unicodedata
from typing import Annotated

from pydantic import Field, HttpUrl, ValidationError

from chalicelib.core.errors import invalid
from chalicelib.core.schema import Schema

BRAND_CHARACTERS = 40
HEADLINE_CHARACTERS = 80
_LINK_CHARACTERS = 500
# A colon followed by digits is a port, as in shop.example.org:8443.
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d+(/|$))", re.IGNORECASE)
# Invisible marks that reverse text, and so could make one brand read as another.
_DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")

Typed = Annotated[str, Field(max_length=2000)]


class Wording(Schema):
    brand: Typed
    headline: Typed
    link: Typed | None = None


def tidied(typed: Wording) -> Wording:
    return Wording(
        brand=_line(typed.brand, "brand", "A business name", BRAND_CHARACTERS),
        headline=_line(typed.headline, "headline", "A headline", HEADLINE_CHARACTERS),
        link=_link((typed.link or "").strip()),
    )


def _line(typed: str, field: str, what: str, longest: int) -> str:
    line = " ".join(_DIRECTION_OVERRIDES.sub("", unicodedata.normalize("NFC", typed)).split())
    categories = {unicodedata.category(character) for character in line}
    if "Cc" in categories:
        raise invalid(f"bad_{field}", f"{what} cannot hold control characters.")
    if len(line) > longest or all(category[0] in "CMZ" for category in categories):
        raise invalid(f"bad_{field}", f"{what} needs 1 to {longest} characters.")
    return line


def _link(typed: str) -> str | None:
    if not typed:
        return None
    refusal = invalid(
        "bad_link", "The link must be an http or https address, such as shop.example.org."
    )
    try:
        url = HttpUrl(typed if _SCHEME.match(typed) else f"https://{typed}")
    except ValidationError as error:
        raise refusal from error
    # In bank.example@elsewhere.example, the part that looks like the site is only a user name.
    if url.username or url.password or "." not in (url.host or "").strip("."):
        raise refusal
    if len(str(url)) > _LINK_CHARACTERS:
        raise invalid("bad_link", f"The link can be at most {_LINK_CHARACTERS} characters.")
    return str(url)
