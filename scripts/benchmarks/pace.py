"""How often the client asks the server, read from the client's own code."""

import json
import subprocess
from functools import cache
from typing import Any

from chalicelib.local import client


def constant(name: str) -> int:
    return int(_printed()["constants"][name])


def poll_seconds(what: str, **facts: bool) -> int:
    """The wait between reads of "town" or "me", in a visible tab of which these facts hold."""
    return int(_polls()[frozenset(name for name, holds in facts.items() if holds)][what])


@cache
def _polls() -> dict[frozenset[str], Any]:
    return {frozenset(poll["facts"]): poll for poll in _printed()["polls"]}


@cache
def _printed() -> Any:
    command = ["node", "tools/client-pace.mjs"]
    return json.loads(
        subprocess.check_output(command, cwd=client.FRONTEND, env=client.node_environment())
    )
