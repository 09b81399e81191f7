"""Joins the demo to the gateway."""

import json
import time
from dataclasses import asdict
from random import Random

from aiohttp import web

from chalicelib.core import clock
from chalicelib.local.clocks import SkippingClock
from chalicelib.local.demo.director import Director
from chalicelib.local.gateway.context import CITY, in_background
from chalicelib.local.gateway.sockets import Sockets


def install(gateway: web.Application, sockets: Sockets) -> None:
    top_of_the_hour = time.time() // clock.HOUR * clock.HOUR
    demo_clock = SkippingClock(top_of_the_hour)
    clock.use(demo_clock)

    def announce(text: str) -> None:
        notice = {"type": "notice", "data": {"text": text, "tone": "info"}}
        sockets.broadcast(json.dumps(notice).encode())
        # The reply to /api/me carries the new time, so clocks jump without waiting for a poll.
        sockets.broadcast(json.dumps({"type": "me", "data": None}).encode())

    director = Director(gateway[CITY], demo_clock, announce, Random())

    async def skip(_: web.Request) -> web.Response:
        return web.json_response(asdict(await director.skip()))

    gateway.router.add_post("/_demo/skip", skip)
    in_background(gateway, director.run)
