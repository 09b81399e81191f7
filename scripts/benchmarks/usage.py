"""What some stretch of play used, under the route, task or event that used it."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Self

from benchmarks.world import Effort


@dataclass
class Usage:
    edge_requests: float = 0
    edge_bytes: float = 0
    # Requests for a cached route, which may go on to Origin Shield.
    cached_requests: float = 0
    api_requests: float = 0
    lambda_calls: float = 0
    processor_seconds: float = 0
    aws_calls: float = 0
    read_units: float = 0
    write_units: float = 0
    queue_messages: float = 0
    socket_messages: float = 0
    files_written: float = 0

    @classmethod
    def of_call(cls, effort: Effort) -> Self:
        reading = effort.reading
        calls = reading.calls
        return cls(
            lambda_calls=1,
            processor_seconds=effort.seconds,
            aws_calls=len(reading.order),
            read_units=reading.read_units,
            write_units=reading.write_units,
            queue_messages=calls["SendMessage"],
            socket_messages=calls["PostToConnection"],
            files_written=calls["PutObject"],
        )

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(getattr(self, name) + getattr(other, name) for name in _NAMES))

    def __mul__(self, times: float) -> "Usage":
        return Usage(*(getattr(self, name) * times for name in _NAMES))


_NAMES = [each.name for each in fields(Usage)]


@dataclass
class Tally:
    """Requests that reached CloudFront are kept apart from the Lambda calls behind them."""

    at_edge: dict[str, Usage] = field(default_factory=dict)
    behind: dict[str, Usage] = field(default_factory=dict)
    # For a cached route with one address: how long one reply serves everyone.
    shared_seconds: dict[str, int] = field(default_factory=dict)
    # The longest chain of database calls up to a commit.
    round_trips: dict[str, int] = field(default_factory=dict)
    write_units_by_kind: Counter[str] = field(default_factory=Counter)
    writes_by_item: Counter[tuple[str, str]] = field(default_factory=Counter)
    write_units_by_partition: Counter[str] = field(default_factory=Counter)

    def note_request(self, name: str, size: int, *, is_cached: bool = False) -> None:
        usage = self.at_edge.setdefault(name, Usage())
        usage.edge_requests += 1
        usage.edge_bytes += size
        usage.cached_requests += is_cached

    def note_call(self, name: str, effort: Effort, more: Usage) -> None:
        self.behind[name] = self.behind.get(name, Usage()) + Usage.of_call(effort) + more
        trips = effort.reading.round_trips_to_commit
        self.round_trips[name] = max(self.round_trips.get(name, 0), trips)
        for charge in effort.reading.charges:
            self.write_units_by_kind[charge.kind] += charge.write_units
            # These steps write each shard once, however many play.
            if charge.write_units and name != "task SettleRound":
                self.write_units_by_partition[charge.partition] += charge.write_units
                self.writes_by_item[charge.partition, charge.sort_key] += not charge.on_index

    @property
    def lambda_calls(self) -> float:
        return sum(usage.lambda_calls for usage in self.behind.values())
