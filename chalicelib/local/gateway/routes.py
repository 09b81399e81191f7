"""Which part of the gateway answers which address."""

from pathlib import Path

from aiohttp import web

from chalicelib.local import client
from chalicelib.local.checkout import routes as checkout
from chalicelib.local.city import City
from chalicelib.local.demo import routes as demo
from chalicelib.local.gateway import control, guards, media, testing
from chalicelib.local.gateway.api import Api
from chalicelib.local.gateway.cache import SharedCache
from chalicelib.local.gateway.context import CITY, in_background
from chalicelib.local.gateway.site import Site
from chalicelib.local.gateway.sockets import Sockets
from chalicelib.local.mode import Mode
from chalicelib.local.pages import PAGES


def build_gateway(city: City, folder: Path, mode: Mode) -> web.Application:
    gateway = web.Application(
        client_max_size=guards.BODY_LIMIT_BYTES,
        middlewares=[guards.errors_as_json, guards.loopback_only],
    )
    gateway[CITY] = city
    gateway.on_response_prepare.append(guards.add_security_headers)

    # A cached reply would carry the time from before a jump of the clock.
    api = Api(city, SharedCache() if mode is Mode.LIVE else None)
    sockets = Sockets(city)
    gateway.on_shutdown.append(sockets.close_all)
    gateway.router.add_route("*", "/api/{path:.*}", api.handle)
    gateway.router.add_get("/ws", sockets.handle)
    gateway.add_routes(media.routes)
    for routes in PAGES:
        gateway.add_routes(routes)
    control.install(gateway, folder)
    checkout.install(gateway)

    if mode is Mode.TESTING:
        testing.install(gateway, folder)
    elif mode is Mode.DEMO:
        demo.install(gateway, sockets)
    in_background(gateway, lambda: city.keep_time(schedules=mode is not Mode.TESTING))

    gateway.router.add_route("*", "/{path:.*}", Site(client.SITE).handle)
    return gateway
