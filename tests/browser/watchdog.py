"""Notices what no page should do, whatever the test is about."""

import re
from urllib.parse import urlsplit

# A refusal is the API working; the test itself checks what the player is told.
_REFUSAL = re.compile(r"Failed to load resource: the server responded with a status of 4\d\d")


def leaves_loopback(url):
    parts = urlsplit(url)
    return parts.scheme in {"http", "https", "ws", "wss"} and parts.hostname != "127.0.0.1"


class Watchdog:
    def __init__(self):
        self.problems = []
        self._allowed = []

    def allow(self, text):
        """Let through problems that contain this text, for a test that causes them on purpose."""
        self._allowed.append(text)

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda thrown: self._note(f"Page error: {thrown.error}"))
        context.on("request", self._on_request)
        context.on("page", lambda page: page.on("websocket", self._on_request))

    def _on_console(self, message):
        url = message.location["url"]
        is_refusal = _REFUSAL.match(message.text) and urlsplit(url).path.startswith("/api/")
        if message.type == "error" and not is_refusal:
            self._note(f"Console error: {message.text} ({url})")

    def _on_request(self, request):
        if leaves_loopback(request.url):
            self._note(f"Request off loopback: {request.url}")

    def _note(self, problem):
        if not any(text in problem for text in self._allowed):
            self.problems.append(problem)
