"""Asks one of the client's tools, kept running in Node, for what the browser would compute."""

import atexit
import json
import subprocess
from functools import cache
from typing import Any

from chalicelib.local import client


@cache
def _running(tool: str) -> Any:
    process = subprocess.Popen(
        ["node", f"tools/{tool}.mjs"],
        cwd=client.FRONTEND,
        env=client.node_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    atexit.register(process.communicate)
    return process


def ask(tool: str, **question: object) -> Any:
    print(json.dumps(question), file=_running(tool).stdin, flush=True)
    return json.loads(_running(tool).stdout.readline())
