import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from chalicelib.local.data_folder import DEFAULT_FOLDER
from chalicelib.local.problem import Problem


def operator(
    name: Annotated[str, typer.Argument(help="What they sign in to /ops as.")],
    data: Annotated[
        Path | None,
        typer.Option(help="A local city, running or not.", show_default=str(DEFAULT_FOLDER)),
    ] = None,
    stage: Annotated[
        str | None, typer.Option(help="A deployed stage, changed with your AWS credentials.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take their access away.")] = False,
) -> None:
    """Make an operator, or give one a new password and authenticator key."""
    from chalicelib.core.errors import Refusal
    from chalicelib.local import enrolling
    from chalicelib.moderation.operators import NAME_PATTERN
    from chalicelib.ops.access import Enrolment

    if data and stage:
        raise Problem("Give --data or --stage, not both.")
    if not re.fullmatch(NAME_PATTERN, name):
        raise Problem("A name is 2 to 32 of a-z, 0-9, - and _, and starts with a letter.")
    try:
        factors = None if remove else enrolling.new_factors(name, _ask_password())
        enrolment = Enrolment(name=name, factors=factors)
        if stage:
            enrolling.enrol_in_stage(stage, enrolment)
        else:
            enrolling.enrol_in_folder(data or DEFAULT_FOLDER, enrolment)
    except Refusal as refusal:
        raise Problem(refusal.message) from refusal

    if factors:
        _show_key(name, factors.totp_secret, issuer=f"Newtown {stage or 'local'}")
    else:
        typer.echo(f"{name} is no longer an operator.")


def _ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))


def _show_key(name: str, secret: str, issuer: str) -> None:
    import pyotp
    import segno

    typer.echo(f"{name} can sign in at /ops. Add this to an authenticator app: it is shown once.")
    if sys.stdout.isatty():
        segno.make(pyotp.TOTP(secret).provisioning_uri(name=name, issuer_name=issuer)).terminal(
            compact=True
        )
    typer.echo(f"Key: {secret}")
