"""What AWS would charge for a thousand player-hours."""

from benchmarks import hour, prices
from benchmarks.figure import Figure, Report, Sizes


def measure(sizes: Sizes) -> Report:
    played = hour.play(sizes.played, sizes.online)
    lines = prices.bill(played.usage, sizes.online)
    dollars = sum(line.dollars for line in lines) * 1000 / sizes.online
    notes = [f"{line.name:24} {line.quantity:14,.2f}  ${line.dollars:.3f}" for line in lines]
    kinds = played.tally.write_units_by_kind.most_common(12)
    most_written = ", ".join(f"{kind} {units / played.played:.0f}" for kind, units in kinds)
    notes.append(f"Write units a player-hour, by kind of item: {most_written}")
    name = f"Cost of 1,000 player-hours, {sizes.online:,} online"
    return Report([Figure(name, dollars, 2.50, "${:.2f}")], notes)
