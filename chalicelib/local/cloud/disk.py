"""The table's items in SQLite, so that what was acknowledged survives a crash."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RawItem = dict[str, Any]
Changes = dict[tuple[str, str], RawItem | None]


class Disk:
    def __init__(self, path: Path, *, read_only: bool) -> None:
        address = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
        if not read_only:
            self._database.executescript(
                """
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = FULL;
                CREATE TABLE IF NOT EXISTS items (
                    pk TEXT, sk TEXT, item TEXT NOT NULL, PRIMARY KEY (pk, sk)
                ) WITHOUT ROWID;
                """
            )

    def items(self) -> Iterator[tuple[str, str, RawItem]]:
        for pk, sk, item in self._database.execute("SELECT pk, sk, item FROM items"):
            yield pk, sk, json.loads(item)

    def write(self, changes: Changes) -> None:
        with self._database:
            for (pk, sk), item in changes.items():
                if item is None:
                    self._database.execute("DELETE FROM items WHERE pk = ? AND sk = ?", (pk, sk))
                else:
                    row = (pk, sk, json.dumps(item))
                    self._database.execute("REPLACE INTO items VALUES (?, ?, ?)", row)

    def close(self) -> None:
        self._database.close()
