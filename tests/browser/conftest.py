"""One Chromium for each file, and a fresh server for every test."""

import os
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from chalicelib.local.chromium import find_lightest_chromium
from tests.browser.people import TIMEOUT_MS, People
from tests.browser.server import GameServer
from tests.browser.watchdog import Watchdog
from tests.running import serving

collect_ignore = [] if os.environ.get("NEWTOWN_FULL") else ["test_spare_change_upgrade.py"]

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # WebGL in software, for machines with no graphics card.
    "--enable-unsafe-swiftshader",
    # A microphone that hums, for voice notes.
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
]

expect.set_options(timeout=TIMEOUT_MS)


# Not for the session: while Playwright's event loop lives, no other test can start one.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_lightest_chromium(), args=CHROMIUM_FLAGS
        )
        yield chromium
        chromium.close()


@pytest.fixture
def server(tmp_path, request):
    seed = f"{os.environ.get('NEWTOWN_SEED', '1')} {request.node.nodeid}"
    command = (sys.executable, "-m", "tests.browser.seeded_newtown", seed)
    with serving("--testing", "--data", tmp_path, command=command) as running:
        game = GameServer(running, tmp_path)
        yield game
        assert game.call("/_test/audit")["balanced"], "The books do not balance."


@pytest.fixture
def watchdog():
    watching = Watchdog()
    yield watching
    assert watching.problems == []


@pytest.fixture
def people(browser, server, watchdog):
    crowd = People(browser, server, watchdog)
    yield crowd
    crowd.leave()
