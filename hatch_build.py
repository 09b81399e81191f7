"""Builds the browser client while the package is built, so that an install holds the whole game."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from chalicelib.local import client
        from chalicelib.local.problem import Problem

        try:
            client.ensure_built()
        except Problem as problem:
            # A half-edited client must not stop `uv run` in a checkout: `serve` tries again.
            if version != "editable":
                raise
            self.app.display_warning(str(problem))
