"""What every request passes through on its way in and out."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from chalicelib.core.headers import SECURITY_HEADERS
from chalicelib.local.gateway.context import own_origin, refusal

# The most that Lambda accepts.
BODY_LIMIT_BYTES = 6 * 1024 * 1024

_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)


@web.middleware
async def loopback_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep other websites out, though the browser that shows them can reach this port."""
    # A site that points its own name at 127.0.0.1 could otherwise read the outbox.
    if not _LOOPBACK_HOST.fullmatch(request.host):
        return refusal(403, "foreign_host", "Open this server as localhost or 127.0.0.1.")

    # The app checks the origin of its own writes; the local routes start with an underscore.
    is_local_write = request.path.startswith("/_") and request.method not in ("GET", "HEAD")
    if is_local_write and request.headers.get("Origin") not in (None, own_origin(request)):
        return refusal(403, "foreign_origin", "That request came from another site.")
    return await handler(request)


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPRequestEntityTooLarge:
        return refusal(413, "too_large", "That request is too large. The limit is 6 MB.")
    except web.HTTPNotFound:
        return refusal(404, "not_found", "There is nothing at this address.")
    except web.HTTPMethodNotAllowed:
        return refusal(405, "wrong_method", f"This address does not take {request.method}.")


async def add_security_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in SECURITY_HEADERS.items():
        response.headers.setdefault(name, value)
