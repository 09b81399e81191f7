"""Loads every feature: its `routes`, and the `hooks` that react to timers and activities."""

import importlib
import pkgutil

import chalicelib

_ENTRY_POINTS = ("routes", "hooks")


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
