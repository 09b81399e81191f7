import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from chalicelib.local.data_folder import DEFAULT_FOLDER, claim_folder
from chalicelib.local.mode import Mode
from chalicelib.local.problem import Problem


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(help="Where the city is kept.", show_default=str(DEFAULT_FOLDER)),
    ] = None,
    testing: Annotated[
        bool, typer.Option("--testing", help="Add /_test routes and a clock that tests can set.")
    ] = False,
    demo: Annotated[
        bool, typer.Option("--demo", help="Play a whole game in minutes, with scripted players.")
    ] = False,
) -> None:
    """Run the whole game on this computer."""
    from chalicelib.local import client, server

    if demo and (testing or data):
        raise Problem("--demo has its own clock and throw-away data: drop --testing and --data.")
    mode = Mode.DEMO if demo else Mode.TESTING if testing else Mode.LIVE

    with ExitStack() as stack:
        listener = stack.enter_context(server.claim_port(port))
        if demo:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="newtown-demo-")))
        folder = stack.enter_context(claim_folder(data or DEFAULT_FOLDER))
        client.ensure_built()
        server.run(listener, folder, mode)
