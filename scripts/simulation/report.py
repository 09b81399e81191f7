"""What a run did, in enough detail to judge whether it was a fair trial."""

import sys
from collections.abc import Mapping

from chalicelib.ledger.accounts import Reason, written
from simulation.browser import Network
from simulation.referee import Referee


def describe(network: Network, referee: Referee, rounds: int) -> str:
    traffic, hosting, books = network.traffic, network.hosting, referee.books
    unseen = sorted(all_reasons() - books.rows_by_reason.keys())
    totals = f"{written(books.minted)} - {written(books.burned)} = {written(books.held)}"
    lines = {
        "Actions": f"{traffic.actions:,} ({_listed(traffic.outcomes)})",
        "Refusals": _listed(traffic.refusals),
        "Reads": f"{traffic.reads:,}",
        "Invocations": f"{hosting.invocations:,}",
        "Rounds checked": f"{rounds:,}",
        "Faults": _listed(hosting.struck + hosting.cloud.faults.struck),
        "Journal rows": f"{books.rows:,} ({_listed(books.rows_by_reason)})",
        "Reasons never seen": ", ".join(unseen) or "none",
        "Escrows resolved": f"{len(referee.escrows.resolved):,}",
        "Caps met": _listed(referee.caps.met),
        "Minted - burned = held": totals,
        "Digest of the journal": referee.digest.hexdigest()[:16],
    }
    return "\n".join(f"{name}: {value}" for name, value in lines.items())


def all_reasons() -> set[str]:
    """Every reason that the game has for moving mint, so that a new one cannot go untried."""
    modules = [module for name, module in sys.modules.items() if name.startswith("chalicelib.")]
    constants = [value for module in modules for value in vars(module).values()]
    constants += [each for value in constants if type(value) is dict for each in value.values()]
    return {value.code for value in constants if isinstance(value, Reason)}


def _listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))
