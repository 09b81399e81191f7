"""A model, not a measure: the counted hour multiplied up to 100,000 players at once."""

import re

from benchmarks import hour, pace, prices
from benchmarks.figure import Report, Sizes
from benchmarks.hour import Hour
from benchmarks.scenery import ADS
from benchmarks.usage import Usage
from chalicelib.core.clock import HOUR
from chalicelib.core.items import SHARDS
from chalicelib.rounds.lights import MOST_LIGHTS
from chalicelib.rounds.rules import RoundRules

PLAYERS = 100_000

# What everyone writes to, and how many of each there are however many play.
_PARTITIONS = {
    "a shard of the tasks": (r"tasks#\d+", SHARDS),
    "a district of the round": (r"round#\d+#\d+", SHARDS),
    "a shard of the pool": (r"account#fund/pool/\d+/\d+", SHARDS),
    "the City room": (r"chat#\d+-city", 1),
    "a shard of a leaderboard": (r"board#places/all#\d+", SHARDS),
    "a shard of the messages by age": (r"chat-by-age#\d+", SHARDS),
    "one ad's counts": (r"ad_tally#.*", ADS),
}
_ITEMS = {
    "a district's roster": (r"round#\d+#\d+", "roster", RoundRules().join_seconds),
    "a pool shard's balance": (r"account#fund/pool/\d+/\d+", "balance", HOUR),
}


def measure(sizes: Sizes) -> Report:
    counted = hour.play(sizes.played, sizes.online)
    usage = _usage(counted)
    total = sum(usage.values(), Usage())
    dollars = sum(line.dollars for line in prices.bill(usage, PLAYERS))
    stake = usage["POST /api/ghosts"] * (1 / RoundRules().join_seconds)
    second = total * (1 / HOUR)
    rates = {
        "CloudFront requests": second.edge_requests,
        "REST API requests": second.api_requests,
        "REST API requests to stake, in the join window": stake.api_requests,
        "pushes": second.socket_messages,
        "read units": second.read_units,
        "write units": second.write_units,
        "write units to stake, in the join window": stake.write_units,
        "seconds of Lambda (its concurrency)": prices.lambda_seconds(second),
        **_hot_spots(counted),
    }
    notes = [f"A model of {PLAYERS:,} players at once: ${dollars:,.0f} an hour, and each second"]
    return Report([], notes + [f"{rate:10,.0f} {name}" for name, rate in rates.items()])


def _usage(counted: Hour) -> dict[str, Usage]:
    """Ghosts past the feed's last light cannot see their own, and so poll."""
    usage = Hour(counted.tally, counted.played, PLAYERS).usage
    wait_seconds = pace.poll_seconds("me", socketUp=True, haunting=True, occupied=True)
    polls = (PLAYERS / 2 - MOST_LIGHTS) * HOUR / wait_seconds
    me = usage["GET /api/me"]
    return usage | {"unlit ghosts": me * (polls / me.lambda_calls)}


def _hot_spots(counted: Hour) -> dict[str, float]:
    tally, scale = counted.tally, PLAYERS / counted.played
    rates = {}
    for name, (pattern, copies) in _PARTITIONS.items():
        units = [n for pk, n in tally.write_units_by_partition.items() if re.fullmatch(pattern, pk)]
        rates[f"write units to {name}"] = _found(units, name) * scale / copies / HOUR
    for name, (pattern, sort_key, seconds) in _ITEMS.items():
        writes = [
            count
            for (pk, sk), count in tally.writes_by_item.items()
            if sk == sort_key and re.fullmatch(pattern, pk)
        ]
        rates[f"writes to {name}"] = _found(writes, name) * scale / SHARDS / seconds
    return rates


def _found(counts: list[int], name: str) -> int:
    if not counts:
        raise LookupError(f"Nothing was written to {name}: has its key changed?")
    return sum(counts)
