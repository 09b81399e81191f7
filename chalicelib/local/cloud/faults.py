"""Faults that AWS has and the stand-ins never produce by themselves."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from chalicelib.local.cloud.wire import Request


@dataclass
class Faults:
    """The share of calls that meet each fault."""

    conflicts: float = 0
    throttles: float = 0
    lost_replies: float = 0
    # A batch read that answers for only some of its keys.
    torn_reads: float = 0
    lost_messages: float = 0
    doubled_messages: float = 0
    # How many writes the index runs behind the table.
    index_lag: int = 0
    dice: random.Random = field(default_factory=lambda: random.Random(0))
    # Each sees every call before it is served, to record it or to slip another in first.
    watchers: list[Callable[[Request], None]] = field(default_factory=list)
    struck: Counter[str] = field(default_factory=Counter)

    def strikes(self, fault: str) -> bool:
        share: float = getattr(self, fault)
        if share <= 0 or self.dice.random() >= share:
            return False
        self.struck[fault] += 1
        return True
