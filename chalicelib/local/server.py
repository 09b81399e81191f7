"""Starting and stopping `newtown serve`."""

import asyncio
import errno
import signal
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from chalicelib.local.city import open_city
from chalicelib.local.clocks import FrozenClock
from chalicelib.local.gateway.routes import build_gateway
from chalicelib.local.mode import Mode
from chalicelib.local.problem import Problem

LOOPBACK = "127.0.0.1"
SHUTDOWN_SECONDS = 5


def claim_port(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port), backlog=512)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this user"
        raise Problem(f"Port {port} {cause}. Choose another with --port.") from error


def run(listener: socket.socket, folder: Path, mode: Mode) -> None:
    """Serve until SIGINT or SIGTERM, then finish the requests in flight."""
    address = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
    if mode is Mode.LIVE and FrozenClock(folder)() > time.time() + 1:
        print(
            f"Warning: --testing left {folder} in the future, so its games will be out of step.",
            file=sys.stderr,
        )
    # Windows has no signal handlers for the loop, and stops through KeyboardInterrupt instead.
    with open_city(folder, address, mode) as city, suppress(KeyboardInterrupt):
        gateway = build_gateway(city, folder, mode)
        asyncio.run(_serve(gateway, listener, _greeting(address, folder, mode)))
    print("Newtown has stopped.", flush=True)


async def _serve(gateway: web.Application, listener: socket.socket, greeting: str) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    # API Gateway passes a body on as it came, so a small upload cannot inflate past the limit.
    runner = web.AppRunner(
        gateway, access_log=None, auto_decompress=False, shutdown_timeout=SHUTDOWN_SECONDS
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=512).start()
        print(greeting, flush=True)
        await stop.wait()
    finally:
        await runner.cleanup()


def _greeting(address: str, folder: Path, mode: Mode) -> str:
    notes = {
        Mode.LIVE: f"The city is kept in {folder}.",
        Mode.TESTING: f"Testing: POST /_test/clock sets the time. The city is kept in {folder}.",
        Mode.DEMO: "Demo: the game waits for you to sign up and stake. Nothing is kept.",
    }
    return (
        f"Newtown is running at {address}\n"
        f"{notes[mode]}\n"
        f"Emails arrive at {address}/_local/outbox. Press Ctrl+C to stop."
    )
