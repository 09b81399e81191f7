"""The folder that holds a local city."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from chalicelib.local.problem import Problem

if TYPE_CHECKING:
    from chalicelib.local.cloud import LocalCloud

DEFAULT_FOLDER = Path(".newtown")


@contextmanager
def claim_folder(folder: Path) -> Iterator[Path]:
    """Keep other servers out: each holds the table in memory, so two would overwrite each other.

    The operating system drops the lock with the process, so a crash leaves nothing to clean up.
    """
    folder = folder.resolve()
    lock = FileLock(folder / "server.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Problem(
            f"The data folder {folder} is in use by another `newtown serve`. "
            "Stop that one, or choose another folder with --data."
        ) from None
    except OSError as error:
        raise Problem(f"Cannot keep data in {folder}: {error.strerror}.") from error
    try:
        yield folder
    finally:
        lock.release()


@contextmanager
def open_cloud(folder: Path, *, read_only: bool = False) -> Iterator["LocalCloud"]:
    """Send this process's AWS calls to the city in `folder`."""
    from chalicelib.local.cloud import LocalCloud

    table = folder.resolve() / "table.sqlite"
    if read_only and not table.is_file():
        raise Problem(f"There is no city in {table.parent}. Name its folder with --data.")
    try:
        cloud = LocalCloud(folder, read_only=read_only)
    except sqlite3.DatabaseError as error:
        raise Problem(f"Cannot read {table}: {error}.") from error
    with closing(cloud):
        cloud.install()
        yield cloud
