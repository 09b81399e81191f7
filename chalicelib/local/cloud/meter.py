"""Counts what the app asks of AWS, in the units that AWS bills."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from chalicelib.local.cloud.capacity import Charge
from chalicelib.local.cloud.wire import Request


@dataclass
class Reading:
    # Each call's service and operation, in the order that they were made.
    order: list[tuple[str, str]] = field(default_factory=list)
    charges: list[Charge] = field(default_factory=list)
    # Processor time spent standing in for AWS, which is not the app's own.
    cloud_seconds: float = 0

    @property
    def calls(self) -> Counter[str]:
        """How often each operation was called, such as `calls["PostToConnection"]`."""
        return Counter(operation for _, operation in self.order)

    @property
    def round_trips(self) -> int:
        """Database calls. A handler has one thread, so each waits for the one before."""
        return len(self._database_calls())

    @property
    def round_trips_to_commit(self) -> int:
        """Database calls up to and including the first transaction, or all if there is none."""
        calls = self._database_calls()
        return (
            calls.index("TransactWriteItems") + 1 if "TransactWriteItems" in calls else len(calls)
        )

    @property
    def read_units(self) -> float:
        return sum(charge.read_units for charge in self.charges)

    @property
    def write_units(self) -> int:
        return sum(charge.write_units for charge in self.charges)

    def _database_calls(self) -> list[str]:
        return [operation for service, operation in self.order if service == "dynamodb"]


class Meter:
    """It costs nothing while no one reads it. Readings may nest, and see every thread's calls."""

    def __init__(self) -> None:
        self._readings: list[Reading] = []

    @property
    def is_on(self) -> bool:
        return bool(self._readings)

    @contextmanager
    def reading(self) -> Iterator[Reading]:
        reading = Reading()
        self._readings = [*self._readings, reading]
        try:
            yield reading
        finally:
            self._readings = [other for other in self._readings if other is not reading]

    def count(self, request: Request, seconds: float) -> None:
        for reading in self._readings:
            reading.order.append((request.service, request.operation))
            reading.cloud_seconds += seconds

    def charge(self, charges: Iterable[Charge]) -> None:
        listed = list(charges)
        for reading in self._readings:
            reading.charges += listed
