"""Turns browsers' WebSockets into API Gateway's connect, message and disconnect events."""

import asyncio
import secrets
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from chalicelib.local.city import City
from chalicelib.local.gateway.context import forwarded_headers, refusal

# API Gateway's limits, so that a client which forgets them fails here first.
FRAME_LIMIT_BYTES = 32 * 1024
IDLE_SECONDS = 10 * 60
LIFETIME_SECONDS = 2 * 60 * 60

# A client this far behind loses pushes, and catches up from the store as after a reconnect.
BACKLOG_MESSAGES = 256


class Connection:
    def __init__(self) -> None:
        self.id = secrets.token_urlsafe(12)
        self.socket = web.WebSocketResponse(
            max_msg_size=FRAME_LIMIT_BYTES, receive_timeout=IDLE_SECONDS, timeout=1
        )
        self._loop = asyncio.get_running_loop()
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue(BACKLOG_MESSAGES)

    def send(self, message: bytes) -> None:
        """Safe from any thread, and never waits for a slow browser."""
        self._loop.call_soon_threadsafe(self._enqueue, message)

    def close(self) -> None:
        """Safe from any thread."""
        asyncio.run_coroutine_threadsafe(self.socket.close(), self._loop)

    async def send_in_order(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_frame(await self._unsent.get(), WSMsgType.TEXT)

    def _enqueue(self, message: bytes) -> None:
        with suppress(asyncio.QueueFull):
            self._unsent.put_nowait(message)


class Sockets:
    def __init__(self, city: City) -> None:
        self._city = city
        self._open: set[Connection] = set()

    async def handle(self, request: web.Request) -> web.StreamResponse:
        city, connection = self._city, Connection()
        if not connection.socket.can_prepare(request):
            return refusal(400, "not_a_websocket", "This address takes only WebSockets.")
        if not await city.call(city.lambdas.connect, connection.id, forwarded_headers(request)):
            return refusal(403, "socket_refused", "Sign in on this site to get live updates.")

        # Attached before the handshake ends, so that no push is lost once the browser sees "open".
        city.cloud.sockets.attach(connection.id, connection.send, connection.close)
        try:
            await connection.socket.prepare(request)
            await self._converse(connection)
        finally:
            city.cloud.sockets.detach(connection.id)
            await city.call(city.lambdas.disconnect, connection.id)
        return connection.socket

    def broadcast(self, message: bytes) -> None:
        for connection in self._open:
            connection.send(message)

    async def close_all(self, _: web.Application) -> None:
        await asyncio.gather(
            *(connection.socket.close(code=WSCloseCode.GOING_AWAY) for connection in self._open)
        )

    async def _converse(self, connection: Connection) -> None:
        self._open.add(connection)
        sender = asyncio.create_task(connection.send_in_order())
        try:
            async with asyncio.timeout(LIFETIME_SECONDS):
                async for frame in connection.socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._city.call(self._city.lambdas.message, connection.id, frame.data)
        except TimeoutError:
            await connection.socket.close(code=WSCloseCode.GOING_AWAY)
        finally:
            sender.cancel()
            self._open.discard(connection)
