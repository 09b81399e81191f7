"""Lambda calls for each minute that a player is online."""

from benchmarks import hour
from benchmarks.figure import Figure, Report, Sizes


def measure(sizes: Sizes) -> Report:
    played = hour.play(sizes.played, sizes.online)
    calls = played.total.lambda_calls / sizes.online
    notes = [f"{'For each player-hour':44} requests   calls   reads  writes  pushes  trips"]
    for name, usage in sorted(played.usage.items(), key=lambda pair: -pair[1].lambda_calls):
        each = usage * (1 / sizes.online)
        counts = (each.lambda_calls, each.read_units, each.write_units, each.socket_messages)
        notes.append(
            f"{name:44} {each.edge_requests:8.1f}{''.join(f'{count:8.1f}' for count in counts)}"
            f"{played.tally.round_trips.get(name, 0):7}"
        )
    figure = Figure(
        "Lambda calls a player-minute", calls / 60, 2.5, "{:.2f}", f"{calls:.0f} an hour"
    )
    return Report([figure], notes)
