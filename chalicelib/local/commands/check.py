import tempfile
from pathlib import Path
from typing import Annotated

import typer


def check(
    full: Annotated[
        bool, typer.Option("--full", help="Run long sweeps whole, and test clean installs.")
    ] = False,
) -> None:
    """Run every linter, type check and test. A skipped test counts as a failure."""
    from chalicelib.local import checks, client
    from chalicelib.local.chromium import find_chromium

    client.require_checkout("newtown check")
    # A missing browser is better reported now than after every other step.
    find_chromium()
    environment = client.node_environment()
    # Every browser test starts a server, which would compile all that it imports afresh.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    if full:
        environment["NEWTOWN_FULL"] = "1"
    client.ensure_packages()
    client.ensure_built()

    outcomes = []
    with tempfile.TemporaryDirectory(prefix="newtown-check-") as reports:
        for step in checks.all_steps(Path(reports)):
            typer.secho(f"\n{step.name}", bold=True)
            outcomes.append(checks.run_step(step, environment))

    typer.echo()
    for outcome in outcomes:
        verdict, colour = ("ok", "green") if outcome.passed else ("FAILED", "red")
        line = f"{verdict:<8}{outcome.name:<15}{outcome.seconds:6.1f} s  {outcome.note}"
        typer.secho(line.rstrip(), fg=colour)
    raise typer.Exit(0 if all(outcome.passed for outcome in outcomes) else 1)
