"""Content kept as TOML: a folder with a file for each subject, and a table for each entry."""

import tomllib
from pathlib import Path
from typing import TypeVar

from pydantic import ConfigDict

from chalicelib.core.schema import Id, Schema


class Strict(Schema):
    """A misspelt field is an error, not a default."""

    model_config = ConfigDict(extra="forbid")


class ContentEntry(Strict):
    id: Id
    # The name of its file.
    group: str
    name: str


E = TypeVar("E", bound=ContentEntry)


def load(folder: Path, kind: type[E]) -> dict[str, E]:
    entries: dict[str, E] = {}
    for file in sorted(folder.glob("*.toml")):
        for entry_id, fields in tomllib.loads(file.read_text("utf-8")).items():
            if entry_id in entries:
                raise ValueError(f"{file.name} repeats the id {entry_id}")
            entries[entry_id] = kind.model_validate(fields | {"id": entry_id, "group": file.stem})
    return entries
