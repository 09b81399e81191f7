"""What the stack tells a function about where it runs."""

import os


def value(name: str) -> str:
    return os.environ[f"NEWTOWN_{name}"]


def is_local() -> bool:
    return os.environ.get("NEWTOWN_STAGE") == "local"


def is_testing() -> bool:
    return is_local() and os.environ.get("NEWTOWN_TESTING") == "1"


def is_demo() -> bool:
    return is_local() and os.environ.get("NEWTOWN_DEMO") == "1"
