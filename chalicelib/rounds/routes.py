from typing import Annotated

from pydantic import Field

from chalicelib.core.items import SHARDS
from chalicelib.core.routing import route
from chalicelib.core.schema import Cursor, Schema
from chalicelib.core.work import Work
from chalicelib.rounds import lights
from chalicelib.rounds.lights import District


class After(Schema):
    after: Cursor | None = None


@route("GET", "/api/town/districts/{district}", cache_seconds=5)
def read_district(
    work: Work, district: Annotated[int, Field(ge=0, lt=SHARDS)], query: After
) -> District:
    """One ring of the town's ghosts, for a town with more than one reply holds."""
    return lights.district(lights.census(work), district, query.after)
