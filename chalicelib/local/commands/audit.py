from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from chalicelib.local.data_folder import DEFAULT_FOLDER, open_cloud
from chalicelib.local.problem import Problem


def audit(
    data: Annotated[
        Path | None,
        typer.Option(help="A local city, running or not.", show_default=str(DEFAULT_FOLDER)),
    ] = None,
    stage: Annotated[
        str | None, typer.Option(help="A deployed stage, read with your AWS credentials.")
    ] = None,
) -> None:
    """Recompute every balance from the journal. Exits with 1 if the books are off."""
    if data and stage:
        raise Problem("Give --data or --stage, not both.")

    with ExitStack() as stack:
        if stage:
            from chalicelib.local.stages import point_at_stage

            point_at_stage(stage)
        else:
            stack.enter_context(open_cloud(data or DEFAULT_FOLDER, read_only=True))

        from chalicelib.ledger.audit import audit as audit_books

        report = audit_books()

    for label, amount in (
        ("Minted", report.minted),
        ("Burned", report.burned),
        ("Held", report.held),
    ):
        typer.echo(f"{label:<8}{amount / 100:>16,.2f}")
    for fault in report.faults:
        typer.echo(f"Fault: {fault}")
    typer.echo("The books balance." if report.balanced else "The books are off.")
    raise typer.Exit(0 if report.balanced else 1)
