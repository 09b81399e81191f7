from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Architecture(StrEnum):
    ARM64 = "arm64"
    X86_64 = "x86_64"


def package(
    out: Annotated[Path, typer.Option(help="The folder to write to.")],
    architecture: Annotated[
        Architecture, typer.Option(help="The functions' processor. arm64 costs less.")
    ] = Architecture.ARM64,
) -> None:
    """Write template.json, deployment.zip and site/ for AWS, without calling it."""
    from chalicelib.local import client
    from chalicelib.local.packaging.release import write_release

    client.require_checkout("newtown package")
    write_release(out, architecture.value)
    megabytes = (out / "deployment.zip").stat().st_size / 2**20
    typer.echo(f"Wrote template.json, deployment.zip ({megabytes:.0f} MB) and site/ to {out}")
