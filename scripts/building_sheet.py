"""Draw every building and famous place on one labelled sheet: docs/images/buildings.webp.

The page is built apart from the game, so it adds nothing to what players download.
"""

import argparse
import base64
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, Route, sync_playwright

from chalicelib.local.chromium import find_chromium

ROOT = Path(__file__).resolve().parent.parent
DRAWING_MILLISECONDS = 110_000


def build_page(folder: Path) -> None:
    command = ["npx", "--no", "vite", "build", "src/city/sheet", "--outDir", str(folder)]
    subprocess.run(command, cwd=ROOT / "frontend", check=True)


def photograph(folder: Path, *, night: bool) -> bytes:
    def answer_from_folder(route: Route) -> None:
        route.fulfill(path=folder / urlsplit(route.request.url).path.lstrip("/"))

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page()
        page.set_default_timeout(DRAWING_MILLISECONDS)
        errors: list[Error] = []
        page.on("pageerror", lambda error: errors.append(error))
        page.route("**/*", answer_from_folder)
        page.goto("http://localhost/index.html" + ("?night" if night else ""))
        if errors:
            raise SystemExit(f"The sheet's page failed: {errors[0].message}")
        address = page.locator("canvas").evaluate("sheet => sheet.toDataURL('image/webp', 0.85)")
    return base64.b64decode(address.partition(",")[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--night", action="store_true", help="show the town after dark")
    parser.add_argument("--out", type=Path, default=ROOT / "docs/images/buildings.webp")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        build_page(Path(folder))
        options.out.write_bytes(photograph(Path(folder), night=options.night))
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
