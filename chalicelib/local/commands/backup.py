from pathlib import Path
from typing import Annotated

import typer

from chalicelib.local import backups
from chalicelib.local.data_folder import DEFAULT_FOLDER


def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to make.")],
    data: Annotated[Path, typer.Option(help="A local city, running or not.")] = DEFAULT_FOLDER,
) -> None:
    """Copy a local city, as it stands at one moment, into a file."""
    backups.write(data, file)
    typer.echo(f"The city is backed up in {file}. It holds secrets: keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `newtown backup`.")],
    data: Annotated[Path, typer.Option(help="A folder that no server is using.")] = DEFAULT_FOLDER,
) -> None:
    """Put a backup into a data folder. A city that is already there is moved aside."""
    moved_to = backups.restore(file, data)
    typer.echo(f"The city is restored in {data}.")
    if moved_to:
        typer.echo(f"The one that was there is now in {moved_to}.")
