"""How a command changes the table of a running server, which holds that table in memory.

The server leaves its address and a token in the data folder. Whoever can read them could edit
the folder anyway.
"""

import hmac
import json
import secrets
from pathlib import Path

from aiohttp import web

from chalicelib.core.errors import Refusal
from chalicelib.core.work import transact
from chalicelib.local.gateway.context import CITY, refusal
from chalicelib.ops import access

CONTROL_FILE = "control.json"
OPERATORS_PATH = "/_local/operators"


def install(gateway: web.Application, folder: Path) -> None:
    city, token = gateway[CITY], secrets.token_hex(32)
    file = folder / CONTROL_FILE
    file.touch(mode=0o600)
    file.write_text(json.dumps({"address": city.address, "token": token}))

    async def enrol(request: web.Request) -> web.Response:
        sent = request.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(sent, token.encode()):
            return refusal(403, "not_allowed", "Only `newtown operator` can do that.")
        enrolment = access.Enrolment.model_validate_json(await request.read())
        try:
            await city.call(transact, lambda work: access.enrol(work, enrolment))
        except Refusal as refused:
            return refusal(refused.status, refused.code, refused.message)
        return web.json_response({})

    gateway.router.add_post(OPERATORS_PATH, enrol)
