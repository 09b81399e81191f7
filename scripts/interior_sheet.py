"""Draw every interior, dance, uniform and ride on one sheet: docs/images/interiors.webp."""

import base64
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page, Route, sync_playwright
from ride_photos import photograph_rides

from chalicelib.local.chromium import find_chromium

ROOT = Path(__file__).resolve().parent.parent
SHEET = ROOT / "docs/images/interiors.webp"


@contextmanager
def showroom() -> Iterator[Page]:
    """A page that draws rooms with the game's own code, and needs no server."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build = ["npx", "--no", "vite", "build", "src/indoors/sheet", "--outDir", folder]
        subprocess.run(build, cwd=ROOT / "frontend", check=True, stdout=subprocess.DEVNULL)

        def answer(route: Route) -> None:
            route.fulfill(path=Path(folder, urlsplit(route.request.url).path.lstrip("/")))

        flags = ["--enable-unsafe-swiftshader"]
        page = playwright.chromium.launch(executable_path=find_chromium(), args=flags).new_page()
        page.route("**/*", answer)
        page.goto("http://localhost/index.html")
        page.wait_for_function("() => 'drawSheet' in window")
        yield page


if __name__ == "__main__":
    rides = photograph_rides()
    with showroom() as opened:
        draw = "async (rides) => (await drawSheet(rides)).toDataURL('image/webp', 0.8)"
        address = opened.evaluate(draw, rides)
    SHEET.write_bytes(base64.b64decode(address.partition(",")[2]))
    print(f"Wrote {SHEET}")
