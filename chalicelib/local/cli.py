"""The `newtown` command.

Each command imports what it needs when it runs: the app reads its environment on import, and
`--help` should not wait for boto3.
"""

import sys

import typer

from chalicelib.local.commands import audit, backup, check, deploy, operator, package, serve
from chalicelib.local.problem import Problem

cli = typer.Typer(
    help="Newtown, a shared browser city played in hourly games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.command()(serve.serve)
cli.command()(audit.audit)
cli.command()(check.check)
cli.command()(package.package)
cli.command()(deploy.deploy)
cli.command()(operator.operator)
cli.command()(backup.backup)
cli.command()(backup.restore)


def main() -> None:
    try:
        cli(prog_name="newtown")
    except Problem as problem:
        sys.exit(f"newtown: {problem}")
