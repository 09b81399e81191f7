"""A local city as one zip file, and back."""

import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path

from chalicelib.local.data_folder import claim_folder
from chalicelib.local.problem import Problem

_TABLE = "table.sqlite"
_BESIDE_TABLE = ("secrets.json", "clock", "files")
# Left by a crash, these hold the newest writes, and must never meet another table.
_TABLE_LOGS = (f"{_TABLE}-wal", f"{_TABLE}-shm")


def write(folder: Path, file: Path) -> None:
    if not (folder / _TABLE).is_file():
        raise Problem(f"There is no city in {folder}. Name its folder with --data.")
    if file.exists():
        raise Problem(f"{file} already exists. Choose another name.")
    try:
        # Built beside its place and moved in whole, so that half a backup never looks like one.
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            partial = Path(scratch, "backup.zip")
            partial.touch(mode=0o600)
            with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.write(_snapshot(folder / _TABLE, Path(scratch, _TABLE)), _TABLE)
                _add_files(archive, folder)
            partial.replace(file)
    except (OSError, sqlite3.DatabaseError) as error:
        raise Problem(f"Cannot back {folder} up to {file}: {error}.") from error


def restore(file: Path, folder: Path) -> Path | None:
    """Returns the folder that the city which was there has moved to."""
    with claim_folder(folder), tempfile.TemporaryDirectory(dir=folder) as scratch:
        unpacked = Path(scratch)
        _unpack(file, unpacked)
        has_city = (folder / _TABLE).exists()
        aside = Path(tempfile.mkdtemp(prefix="replaced-", dir=folder)) if has_city else None
        _move_city(folder, aside or Path(tempfile.mkdtemp(dir=scratch)))
        _move_city(unpacked, folder)
    return aside


def _snapshot(table: Path, copy: Path) -> Path:
    """SQLite copies one committed state, while the server goes on writing."""
    source = sqlite3.connect(f"{table.resolve().as_uri()}?mode=ro", uri=True)
    with closing(source), closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    return copy


def _add_files(archive: zipfile.ZipFile, folder: Path) -> None:
    """Called after the snapshot, so that each upload which the table names is there by now."""
    for name in _BESIDE_TABLE:
        for path in (folder / name, *(folder / name).rglob("*")):
            # The server may delete a file between the listing and the reading.
            with suppress(FileNotFoundError):
                if path.is_file() and path.suffix != ".partial":
                    archive.write(path, path.relative_to(folder))


def _unpack(file: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            archive.extractall(target)
        with closing(sqlite3.connect(target / _TABLE)) as database:
            database.execute("SELECT count(item) FROM items").fetchone()
        (target / "secrets.json").chmod(0o600)
    except (OSError, zipfile.BadZipFile, sqlite3.DatabaseError, zlib.error) as error:
        raise Problem(f"{file} is not a whole backup, so nothing changed: {error}.") from error


def _move_city(source: Path, target: Path) -> None:
    for name in (_TABLE, *_TABLE_LOGS, *_BESIDE_TABLE):
        if (source / name).exists():
            (source / name).rename(target / name)
