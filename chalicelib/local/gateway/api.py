"""Hands /api requests to the app, through the shared cache when there is one."""

from aiohttp import web

from chalicelib.local.city import City
from chalicelib.local.events import HttpReply
from chalicelib.local.gateway.cache import SharedCache
from chalicelib.local.gateway.context import forwarded_headers

# CloudFront leaves smaller replies as they are.
COMPRESS_FROM_BYTES = 1000


class Api:
    def __init__(self, city: City, cache: SharedCache | None) -> None:
        self._city = city
        self._cache = cache

    async def handle(self, request: web.Request) -> web.Response:
        body = await request.read()
        query = {name: request.query.getall(name) for name in request.query}
        method = "GET" if request.method == "HEAD" else request.method
        address = request.remote or "127.0.0.1"

        async def ask_app(headers: dict[str, str]) -> HttpReply:
            http = self._city.lambdas.http
            return await self._city.call(http, method, request.path, query, headers, body, address)

        if self._cache and method == "GET":
            reply = await self._cache.get(request.path_qs, forwarded_headers(request), ask_app)
        else:
            reply = await ask_app(forwarded_headers(request))

        response = web.Response(status=reply.status, headers=reply.headers, body=reply.body)
        if len(reply.body) >= COMPRESS_FROM_BYTES:
            response.enable_compression()
        return response
