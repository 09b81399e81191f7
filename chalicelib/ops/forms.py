"""What several of the console's routes send and show."""

from typing import Annotated

from pydantic import StringConstraints

from chalicelib.core.schema import Schema


class Justified(Schema):
    """An action that an operator must give a reason for."""

    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=3, max_length=200)]


class NamedPlayer(Schema):
    id: str
    name: str
