"""Measure speed and cost against their targets. Exits with 1 if any is missed."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

import typer
from benchmarks import (
    cold_start,
    cost,
    forecast,
    lambda_calls,
    overhead,
    round_trips,
    scale,
    settlement,
    watchers,
)
from benchmarks.figure import Report, Sizes
from benchmarks.world import seeded

MEASURES: dict[str, Callable[[Sizes], Report]] = {
    "overhead": overhead.measure,
    "round-trips": round_trips.measure,
    "cold-start": cold_start.measure,
    "scale": scale.measure,
    "settlement": settlement.measure,
    "calls": lambda_calls.measure,
    "watchers": watchers.measure,
    "cost": cost.measure,
    "forecast": forecast.measure,
}
_SMALL = Sizes(pairs=20, cold_starts=3, ghosts=500, online=200, played=10, watched_minutes=5)


def main(
    names: Annotated[list[str] | None, typer.Argument(help=", ".join(MEASURES))] = None,
    small: Annotated[bool, typer.Option(help="Try it out. The targets are not for these.")] = False,
    played: Annotated[int | None, typer.Option(min=8, max=1000, help="How many to play.")] = None,
) -> None:
    if unknown := set(names or ()) - MEASURES.keys():
        raise typer.BadParameter(f"There is no measure called {min(unknown)}.")
    sizes = _SMALL if small else Sizes()
    if played:
        sizes = replace(sizes, played=min(played - played % 2, sizes.online))
    figures = []
    for name in names or MEASURES:
        began = time.process_time()
        with seeded():
            report = MEASURES[name](sizes)
        print(f"\n{name} ({time.process_time() - began:.0f} s of processor time)")
        print(*(f"  {line}" for line in (*report.notes, *report.figures)), sep="\n", flush=True)
        figures += report.figures
    print("", *figures, sep="\n")
    if not all(figure.is_met for figure in figures):
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
