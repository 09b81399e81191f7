"""`python -m chalicelib.local.openapi` writes the client's API types from the server's routes."""

import json
import sys
import tempfile
from pathlib import Path

from chalicelib.core.openapi import document
from chalicelib.flows import features
from chalicelib.local import client
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.problem import Problem


def write_api_types() -> None:
    client.require_checkout("python -m chalicelib.local.openapi")
    LocalCloud(None).install()
    features.load()

    client.ensure_packages()
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "openapi.json")
        source.write_text(json.dumps(document()))
        client.run_npm(
            *("exec", "--no", "--", "openapi-typescript", str(source)),
            *("--output", str(client.API_TYPES)),
            # A field with a default is one that a request may leave out.
            "--default-non-nullable=false",
        )


if __name__ == "__main__":
    try:
        write_api_types()
    except Problem as problem:
        sys.exit(str(problem))
