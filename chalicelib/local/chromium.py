"""Finding a browser for the browser tests."""

import os
import shutil

from chalicelib.local.problem import Problem

_USUAL_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_chromium() -> str:
    chosen = os.environ.get("NEWTOWN_CHROMIUM")
    for name in (chosen,) if chosen else _USUAL_NAMES:
        if path := shutil.which(name):
            return path
    if chosen:
        raise Problem(f"NEWTOWN_CHROMIUM is {chosen}, which is not a program.")
    raise Problem(
        "The browser tests need Chromium or Chrome. Install one (`sudo apt-get install chromium` "
        "on Debian, `brew install --cask google-chrome` on macOS), or set NEWTOWN_CHROMIUM to "
        "its path."
    )


def find_lightest_chromium() -> str:
    """The headless shell if there is one, since Chromium builds a whole window for each player."""
    is_chosen = bool(os.environ.get("NEWTOWN_CHROMIUM"))
    return (None if is_chosen else shutil.which("chromium-headless-shell")) or find_chromium()
