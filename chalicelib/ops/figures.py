"""Reads the console's daily figures off a scanned page, so that playing pays for no counter."""

import re
from collections import Counter, defaultdict

from chalicelib.core import clock
from chalicelib.core.table import Raw
from chalicelib.ledger.audit import Flow
from chalicelib.ledger.models import Entry, Journal, partition
from chalicelib.ledger.service import PASSIVE_INCOME
from chalicelib.ops.models import AuditProgress, Tally

COUNTED = ("newcomers", "active", "ghosts", "duels")
# A run stores its days in one transaction. Later days wait for the next run.
MOST_DAYS = 90

_CAUSES = {
    "newcomers": re.compile(r"journal#welcome/\w+"),
    "ghosts": re.compile(r"journal#stake/\d+/\w+"),
    "duels": re.compile(r"journal#duel/[\w-]+/fee"),
}


def add_page(
    run: AuditProgress, raws: list[Raw], flows: list[Flow], from_day: int
) -> AuditProgress:
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    players, last_active = run.players, run.last_active
    for raw in raws:
        kind = raw["kind"]["S"]
        if kind == "player":
            players += 1
        elif kind == "journal":
            row = Journal.from_raw_data(raw)
            causes = [name for name, cause in _CAUSES.items() if cause.fullmatch(row.pk)]
            counts[clock.day_at(row.posted_at)].update(causes)
        elif kind == "entry":
            # A scan gives one wallet's entries together and in order, so no set is needed.
            active = _activity(Entry.from_raw_data(raw))
            if active and active != last_active:
                counts[active[1]]["active"] += 1
                last_active = active

    found = [(day, Tally(counts=counted)) for day, counted in counts.items()]
    found += [(flow.day, _as_tally(flow)) for flow in flows]
    tallies = dict(run.tallies)
    for day, tally in found:
        if day >= from_day:
            tallies[day] = tallies.get(day, Tally()).plus(tally)
    earliest = {day: tallies[day] for day in sorted(tallies)[:MOST_DAYS]}
    return run.but(tallies=earliest, players=players, last_active=last_active)


def _activity(entry: Entry) -> tuple[str, int] | None:
    """The wallet and the day, if this is more than passive income arriving."""
    is_wallet = entry.pk.startswith(partition("wallet/"))
    if is_wallet and any(line.reason != PASSIVE_INCOME.code for line in entry.lines):
        return entry.pk, clock.day_at(entry.posted_at)
    return None


def _as_tally(flow: Flow) -> Tally:
    minted, burned = Counter({flow.reason: flow.minted}), Counter({flow.reason: flow.burned})
    return Tally(minted=minted, burned=burned)
