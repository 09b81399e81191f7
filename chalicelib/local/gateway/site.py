"""Serves the built client."""

import gzip
from functools import lru_cache
from pathlib import Path, PurePosixPath

from aiohttp import web

FOREVER = "public, max-age=31536000, immutable"

# Spelled out because the system's table differs between computers, and `nosniff` is strict.
TEXT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}


def cache_control(path: str) -> str:
    """Vite puts a hash of its content in the name of every asset. Any other file may change."""
    return FOREVER if path.startswith("/assets/") else "no-cache"


class Site:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def handle(self, request: web.Request) -> web.StreamResponse:
        file = self._find(PurePosixPath(request.path))
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ["GET", "HEAD"])

        headers = {"Cache-Control": cache_control(request.path)}
        if file.suffix not in TEXT_TYPES:
            return web.FileResponse(file, headers=headers)

        headers["Vary"] = "Accept-Encoding"
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            body = _compressed(file, file.stat().st_mtime_ns)
        else:
            body = file.read_bytes()
        content_type = TEXT_TYPES[file.suffix]
        return web.Response(body=body, headers=headers, content_type=content_type, charset="utf-8")

    def _find(self, path: PurePosixPath) -> Path:
        """A page is any path without an extension: the client's router takes it from there."""
        parts = path.parts[1:]
        is_reserved = path.as_posix().startswith("/_")
        if is_reserved or any(part.startswith(".") or set(part) & set("\\:") for part in parts):
            raise web.HTTPNotFound
        is_page = not path.suffix and parts[:1] != ("assets",)
        file = self._folder / "index.html" if is_page else self._folder.joinpath(*parts)
        try:
            if file.is_file():
                return file
        except OSError:
            raise web.HTTPNotFound from None
        raise web.HTTPNotFound


@lru_cache(maxsize=256)
def _compressed(file: Path, modified_ns: int) -> bytes:
    """`modified_ns` is there for the cache's key, so that a rebuilt file is compressed anew."""
    return gzip.compress(file.read_bytes(), mtime=0)
