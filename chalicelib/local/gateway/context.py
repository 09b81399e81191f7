"""What the gateway's routes share."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress

from aiohttp import web

from chalicelib.local.city import City

CITY = web.AppKey("city", City)


def refusal(status: int, code: str, message: str) -> web.Response:
    """An error in the API's own shape."""
    body = {"error": {"code": code, "message": message}}
    return web.json_response(body, status=status, headers={"Cache-Control": "no-store"})


def forwarded_headers(request: web.Request) -> dict[str, str]:
    headers = {name.lower(): value for name, value in request.headers.items()}
    # The app knows one address for the site, but localhost and 127.0.0.1 are the same place.
    if headers.get("origin") == own_origin(request):
        headers["origin"] = request.app[CITY].address
    return headers


def own_origin(request: web.Request) -> str:
    return f"http://{request.host}"


def in_background(
    gateway: web.Application, work: Callable[[], Coroutine[None, None, None]]
) -> None:
    """Run `work` for as long as the gateway is up."""

    async def lifetime(_: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(work())
        yield
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    gateway.cleanup_ctx.append(lifetime)
