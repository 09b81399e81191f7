"""Runs TypeScript that the browser runs too, built from `<name>.server.ts`, in QuickJS."""

import hashlib
import json
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from chalicelib.core import clock, media
from chalicelib.core.memo import Memo

BUILT = Path(__file__).with_name("built")

_MEMORY_BYTES = 128 * 1024 * 1024
_WARM_BUNDLES = 8

_kept: Memo[None] = Memo(seconds=clock.DAY)
_fetched: Memo[str] = Memo(seconds=clock.HOUR)
# A QuickJS runtime must stay on the thread that made it.
_this_thread = threading.local()


class BundleError(Exception):
    """The code threw, or ran out of time or memory."""


def call(
    name: str, function: str, *arguments: object, version: str | None = None, seconds: float = 2
) -> Any:
    """Call an export of a bundle. Arguments and result travel as JSON."""
    import quickjs

    context = _context(source(name, version))
    context.set_time_limit(seconds)
    try:
        return json.loads(context.get("callExport")(function, json.dumps(arguments)))
    except (quickjs.JSException, quickjs.StackOverflow) as error:
        raise BundleError(str(error).partition("\n")[0]) from error


@cache
def version_of(name: str) -> str:
    return hashlib.sha256(_built(name).encode()).hexdigest()[:16]


def keep(name: str) -> str:
    """The current version, stored for good so that what starts on it can finish on it."""
    version = version_of(name)
    file = media.File(_built(name).encode(), "text/javascript")
    _kept.get((name, version), lambda: media.write(_key(name, version), file))
    return version


@cache
def _built(name: str) -> str:
    return (BUILT / f"{name}.js").read_text(encoding="utf-8")


def source(name: str, version: str | None) -> str:
    """The code of the current version, or of one that was kept."""
    if version is None or version == version_of(name):
        return _built(name)

    def fetch() -> str:
        file = media.read(_key(name, version))
        if file is None:
            raise BundleError(f"Version {version} of {name} was not kept")
        return file.data.decode()

    return _fetched.get((name, version), fetch)


def _key(name: str, version: str) -> str:
    return f"rules/{name}/{version}.js"


def _context(source: str) -> Any:
    if not hasattr(_this_thread, "load"):
        _this_thread.load = lru_cache(_WARM_BUNDLES)(_load)
    return _this_thread.load(source)


def _load(source: str) -> Any:
    import quickjs

    context = quickjs.Context()
    context.set_memory_limit(_MEMORY_BYTES)
    context.eval(source)
    context.eval(
        "function callExport(name, json) {"
        "  return JSON.stringify(bundle[name](...JSON.parse(json)) ?? null);"
        "}"
    )
    return context
