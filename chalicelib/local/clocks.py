"""The clocks that stand in for real time under `--testing` and `--demo`."""

from pathlib import Path
from time import monotonic, time


class FrozenClock:
    """Real time until a test sets it. From then on it stands still, across restarts too."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "clock"
        self.frozen_at = int(self._file.read_text()) if self._file.exists() else None

    def __call__(self) -> float:
        return time() if self.frozen_at is None else self.frozen_at

    def freeze(self, now: int) -> None:
        # Renamed into place, so that a kill leaves the old time or the new one.
        draft = self._file.with_suffix(".new")
        draft.write_text(str(now))
        draft.replace(self._file)
        self.frozen_at = now


class SkippingClock:
    """Runs at the speed of real time, but can wait and skip ahead. It starts out waiting."""

    def __init__(self, now: float) -> None:
        # One tuple, replaced whole, because request threads read it while the demo moves it.
        self._mark: tuple[float, float | None] = (now, None)

    def __call__(self) -> float:
        reading, running_since = self._mark
        return reading if running_since is None else reading + monotonic() - running_since

    def wait(self) -> None:
        self._mark = (self(), None)

    def run_from(self, now: float) -> None:
        self._mark = (max(now, self()), monotonic())
