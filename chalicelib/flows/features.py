"""Loads every feature: its `routes`, and the `hooks` that react to timers and activities."""

import importlib
import pkgutil
from functools import cache

import chalicelib
from chalicelib.core import hooks

_ENTRY_POINTS = ("routes", "hooks")

# What cannot wait for a slow start, and the modules that serve it.
_URGENT_PATHS = ("/api/me", "/api/town", "/api/public/town-changes", "/api/duels")
_URGENT_MODULES = ("duels.routes", "flows.routes.me", "flows.routes.town")


def load_urgent() -> None:
    """The hourly game alone. The rest is loaded by the first call that needs any of it."""
    hooks.load_with(load)
    for name in _URGENT_MODULES:
        importlib.import_module(f"chalicelib.{name}")


def load_for(path: str) -> None:
    if path not in _URGENT_PATHS and not path.startswith("/api/duels/"):
        load()


@cache
def load() -> None:
    for feature in pkgutil.iter_modules(chalicelib.__path__, "chalicelib."):
        if feature.name == "chalicelib.local":
            continue
        for module in pkgutil.iter_modules(importlib.import_module(feature.name).__path__):
            if module.name in _ENTRY_POINTS:
                _import_whole(f"{feature.name}.{module.name}")


def _import_whole(name: str) -> None:
    module = importlib.import_module(name)
    for part in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        importlib.import_module(part.name)
