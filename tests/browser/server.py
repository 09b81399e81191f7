"""The running server as a browser test sees it: an address, and a clock to move."""

# The top of an hour, so every test begins in a join window.
START = 1_798_200_000


class GameServer:
    def __init__(self, running, folder=None, now=START):
        self.folder = folder
        self._running = running
        self.url = running.address
        self.set_clock(now)

    def call(self, path, body=None):
        """GET, or POST if there is a body, as a visitor."""
        with self._running.visitor() as visitor:
            return visitor.ok("GET" if body is None else "POST", path, body)

    def set_clock(self, now):
        self._running.set_clock(now)
        self.now = now

    def advance(self, seconds):
        self.set_clock(self.now + seconds)

    def start_hunt(self):
        self.set_clock(self.call("/api/town")["hunt_at"])

    def end_hour(self):
        self.set_clock(self.call("/api/town")["ends_at"])
