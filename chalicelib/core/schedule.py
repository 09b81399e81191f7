"""Jobs that features hang on the minute and daily ticks. A tick may come twice, or not at all."""

from collections.abc import Callable

from chalicelib.core import hooks
from chalicelib.core.telemetry import logger

Job = Callable[[], None]


class Schedule:
    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def __call__(self, job: Job) -> Job:
        self._jobs.append(job)
        return job

    def run(self) -> None:
        """Run every job: one that fails does not hold up the rest, but fails the tick."""
        hooks.load_all()
        failures = []
        for job in self._jobs:
            try:
                job()
            except Exception as failure:
                logger.exception("A scheduled job failed", job=job.__qualname__)
                failures.append(failure)
        if failures:
            raise ExceptionGroup("Scheduled jobs failed", failures)


every_minute = Schedule()
every_day = Schedule()
