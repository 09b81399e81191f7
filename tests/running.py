"""A real `newtown serve` in a process of its own, for tests that talk to it over loopback."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests

NEWTOWN = (sys.executable, "-m", "chalicelib.local")
PASSWORD = "plum harbour velvet 41"
# Generous, because the first server in a checkout may have to build the client.
STARTUP_SECONDS = 120


class Browser(requests.Session):
    """Keeps cookies, takes paths, and never goes through a proxy."""

    def __init__(self, address):
        super().__init__()
        self.address = address
        self.trust_env = False

    def request(self, method, url, **options):
        return super().request(method, self.address + url, **{"timeout": 30, **options})

    def ok(self, method, path, body=None):
        reply = self.request(method, path, json=body)
        assert reply.ok, reply.text
        return reply.json()


@dataclass
class Server:
    address: str
    process: subprocess.Popen
    log: Path

    @property
    def port(self):
        return int(self.address.rpartition(":")[2])

    def visitor(self):
        return Browser(self.address)

    def player(self, name):
        browser = self.visitor()
        account = {
            "name": name,
            "email": f"{name.lower()}@example.org",
            "password": PASSWORD,
            "birth_date": "1990-01-01",
            "robot_token": "local",
        }
        browser.id = browser.ok("POST", "/api/accounts", account)["id"]
        return browser

    def set_clock(self, now):
        self.visitor().ok("POST", "/_test/clock", {"now": now})


@contextmanager
def serving(*options, command=NEWTOWN, cwd=None):
    """Serve on a free port until the block ends. Pass `--data`, or `--demo`."""
    with tempfile.NamedTemporaryFile(suffix=".log") as log:
        process = subprocess.Popen(
            [*command, "serve", "--port", "0", *map(str, options)],
            cwd=cwd,
            stdout=log,
            stderr=subprocess.STDOUT,
        )
        try:
            yield Server(_wait_for_address(process, Path(log.name)), process, Path(log.name))
        finally:
            process.terminate()
            try:
                process.wait(timeout=20)
            finally:
                process.kill()
                # pytest shows this only for a test that failed.
                print(Path(log.name).read_text())


def newtown(*arguments):
    return subprocess.run(
        [*NEWTOWN, *map(str, arguments)], capture_output=True, text=True, timeout=300
    )


def eventually(find, seconds=30):
    """Poll until `find` returns something, and return that."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, f"Still nothing after {seconds} s"
        time.sleep(0.05)
    return found


def _wait_for_address(process, log):
    def printed_address():
        assert process.poll() is None, log.read_text()
        return re.search(r"running at (http://\S+)\n", log.read_text())

    return eventually(printed_address, STARTUP_SECONDS)[1]
