"""S3: the media bucket, as a folder or in memory."""

import mimetypes
import threading
from pathlib import Path

from chalicelib.local.cloud.wire import Answer, Request

BUCKET = "newtown-media"

_NO_SUCH_KEY = b"<Error><Code>NoSuchKey</Code><Message>No such key</Message></Error>"


class Files:
    """A file's type is taken from its name, so keys end in a true extension."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder.resolve() if folder else None
        self.in_memory: dict[str, bytes] = {}
        # Two requests may store one key at once, and a write here takes several steps.
        self._lock = threading.Lock()

    def serve(self, request: Request) -> Answer:
        key = request.path.removeprefix(f"/{BUCKET}").removeprefix("/")
        if request.operation == "PutObject":
            with self._lock:
                self._write(key, request.body)
            return Answer()
        if request.operation == "DeleteObject":
            with self._lock:
                self._delete(key)
            return Answer(204)
        found = self.read(key)
        if found is None:
            return Answer(404, _NO_SUCH_KEY)
        return Answer(200, found[0], {"content-type": found[1]})

    def read(self, key: str) -> tuple[bytes, str] | None:
        path = self._path(key)
        with self._lock:
            data = path.read_bytes() if path and path.is_file() else self.in_memory.get(key)
        if data is None:
            return None
        return data, mimetypes.guess_type(key)[0] or "application/octet-stream"

    def _write(self, key: str, data: bytes) -> None:
        path = self._path(key)
        if path is None:
            self.in_memory[key] = data
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.partial")
        partial.write_bytes(data)
        partial.replace(path)

    def _delete(self, key: str) -> None:
        self.in_memory.pop(key, None)
        if path := self._path(key):
            path.unlink(missing_ok=True)

    def _path(self, key: str) -> Path | None:
        # S3 gives ".." no meaning, and a public path must not climb to a private file.
        is_plain = len(key) <= 200 and ".." not in key and not {"\0", "\\", ":"} & set(key)
        return self._folder / key.lstrip("/") if self._folder and is_plain else None
