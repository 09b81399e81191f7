import tempfile
from pathlib import Path
from typing import Annotated

import typer

from chalicelib.local.commands.package import Architecture
from chalicelib.local.problem import Problem

_PACKAGE_FILES = ("template.json", "deployment.zip", "site/index.html")


def deploy(
    stage: Annotated[str, typer.Option(help="The name of this copy of the game, such as prod.")],
    email: Annotated[
        str | None, typer.Option(help="Where alarms go. Needed the first time.")
    ] = None,
    mail_from: Annotated[
        str | None, typer.Option(help="The sender of the game's mail.", show_default="--email")
    ] = None,
    domain: Annotated[str | None, typer.Option(help="Your own domain for the site.")] = None,
    certificate: Annotated[
        str | None, typer.Option(help="The ARN of the domain's ACM certificate, in us-east-1.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Set a stack parameter. May be repeated."),
    ] = None,
    package: Annotated[
        Path | None, typer.Option(help="Deploy what `newtown package` wrote, not this checkout.")
    ] = None,
) -> None:
    """Put the game on AWS, or update it there. Whatever you leave out stays as it is."""
    from botocore.exceptions import BotoCoreError, ClientError

    from chalicelib.local.deploying.account import sign_in
    from chalicelib.local.deploying.deployment import Deployment

    named = {
        "OperatorEmail": email,
        "MailFrom": mail_from,
        "Domain": domain,
        "CertificateArn": certificate,
    }
    asked = dict(map(_name_and_value, settings or []))
    asked |= {name: value for name, value in named.items() if value is not None}

    account = sign_in()
    typer.echo(f"Deploying {stage} to account {account.id} in {account.region}")
    with tempfile.TemporaryDirectory(prefix="newtown-deploy-") as scratch:
        folder = _checked(package) if package else _packaged(Path(scratch))
        try:
            deployment = Deployment(account, stage, folder, asked)
            for warning in deployment.warnings():
                typer.echo(f"Note: {warning}")
            deployment.carry_out(typer.echo)
        except (BotoCoreError, ClientError) as error:
            raise Problem(f"{error}\nIt is safe to run the command again.") from error


def _name_and_value(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise Problem(f"--set takes NAME=VALUE, not {setting!r}.")
    return name, value


def _checked(folder: Path) -> Path:
    for name in _PACKAGE_FILES:
        if not (folder / name).is_file():
            raise Problem(f"{folder} has no {name}. Make it with `newtown package --out`.")
    return folder


def _packaged(folder: Path) -> Path:
    from chalicelib.local import client
    from chalicelib.local.packaging.release import write_release

    client.require_checkout("newtown deploy")
    typer.echo("Packaging")
    write_release(folder, Architecture.ARM64.value)
    return folder
