"""An HTTP request and its reply, apart from any web framework."""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from chalicelib.core import environment, parameters
from chalicelib.core.errors import Refusal

T = TypeVar("T")


@dataclass
class Call:
    method: str
    path: str
    # Names are in lower case.
    headers: Mapping[str, str]
    query: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""
    set_cookies: dict[str, str] = field(default_factory=dict)
    _answers: dict[str, Any] = field(default_factory=dict)

    def once(self, name: str, ask: Callable[[], T]) -> T:
        """Ask an outside service once, however often the unit of work starts again."""
        if name not in self._answers:
            self._answers[name] = ask()
        return cast(T, self._answers[name])

    @property
    def address(self) -> str:
        """The caller's IP address. One IPv6 customer has a whole /64, so that counts as one."""
        host = self.headers.get("cloudfront-viewer-address", "").rpartition(":")[0]
        return ":".join(host.split(":")[:4]) or "unknown"

    def cookie(self, name: str) -> str | None:
        # Split by hand: the standard parser drops every cookie after one that it dislikes.
        pairs = (pair.strip().partition("=") for pair in self.headers.get("cookie", "").split(";"))
        return next((value for key, _, value in pairs if key == name), None)

    def set_cookie(self, name: str, value: str, seconds: int, *, readable: bool = False) -> None:
        cookie = f"{name}={value}; Path=/; Max-Age={seconds}; SameSite=Lax"
        if not readable:
            cookie += "; HttpOnly"
        if not environment.is_local():
            cookie += "; Secure"
        self.set_cookies[name] = cookie

    def require_cloudfront(self) -> None:
        sent = self.headers.get("x-origin-secret", "").encode(errors="replace")
        if not hmac.compare_digest(sent, parameters.need("origin_secret").encode()):
            raise Refusal("use_the_site", "Please use the site's own address.", 403)

    def require_own_origin(self) -> None:
        """Refuse another site's page. A call with no Origin is a script, and is allowed."""
        origin = self.headers.get("origin")
        if origin is None or origin == parameters.need("site_url"):
            return
        # A laptop answers to both localhost and 127.0.0.1.
        if environment.is_local() and origin == f"http://{self.headers.get('host')}":
            return
        raise Refusal("foreign_origin", "That request came from another site.", 403)


@dataclass(frozen=True)
class Document:
    """A reply that is text but not JSON, such as a CSV export. Binary files go through S3."""

    text: str
    content_type: str
    filename: str | None = None


@dataclass(frozen=True)
class Reply:
    status: int
    body: str
    headers: dict[str, str] = field(default_factory=dict)
    cookies: tuple[str, ...] = ()
