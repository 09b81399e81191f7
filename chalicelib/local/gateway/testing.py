"""The /_test routes of `newtown serve --testing`."""

import asyncio
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field, ValidationError

from chalicelib.core import clock
from chalicelib.local.city import City
from chalicelib.local.clocks import FrozenClock
from chalicelib.local.gateway.context import CITY, refusal

# The year 3000. A later time is nearly always milliseconds, and the clock cannot come back.
LATEST_SECOND = 32_503_680_000


class NewTime(BaseModel, strict=True):
    now: int = Field(ge=0, le=LATEST_SECOND)


class Controls:
    def __init__(self, city: City, frozen: FrozenClock) -> None:
        self._city = city
        self._clock = frozen
        self._moving = asyncio.Lock()

    async def set_clock(self, request: web.Request) -> web.Response:
        try:
            now = NewTime.model_validate_json(await request.read()).now
        except ValidationError:
            return refusal(422, "bad_time", 'Send {"now": N}, with N in whole epoch seconds.')

        async with self._moving:
            if now < clock.now() and not await self._is_untouched():
                message = f"The clock is at {clock.now()}, and moves only forward."
                return refusal(409, "clock_goes_forward", message)
            self._clock.freeze(now)
            await self._city.tick()
        return web.json_response({"now": now})

    async def audit(self, _: web.Request) -> web.Response:
        from chalicelib.ledger.audit import audit

        report = await self._city.call(audit)
        return web.json_response(report.model_dump(mode="json"))

    async def outbox(self, _: web.Request) -> web.Response:
        mails = [
            {"to": mail.to, "subject": mail.subject, "text": mail.text}
            for mail in list(self._city.cloud.outbox.mails)
        ]
        return web.json_response({"mails": mails})

    async def _is_untouched(self) -> bool:
        """Every account starts with a gift of mint, so a city that has minted none is empty."""
        from chalicelib.ledger.audit import audit

        return self._clock.frozen_at is None and (await self._city.call(audit)).minted == 0


@web.middleware
async def finish_due_work(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Let a test see the follow-up work of its last request without sleeping."""
    if request.path.startswith(("/api/", "/_")):
        await request.app[CITY].deliver_due()
    return await handler(request)


def install(gateway: web.Application, folder: Path) -> None:
    frozen = FrozenClock(folder)
    clock.use(frozen)
    controls = Controls(gateway[CITY], frozen)
    gateway.middlewares.append(finish_due_work)
    gateway.router.add_post("/_test/clock", controls.set_clock)
    gateway.router.add_get("/_test/audit", controls.audit)
    gateway.router.add_get("/_test/outbox", controls.outbox)
