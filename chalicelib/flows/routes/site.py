"""What a client or a monitor asks about the site itself."""

import json

from chalicelib.accounts import robots
from chalicelib.core import environment, openapi, storage_format
from chalicelib.core.calls import Document
from chalicelib.core.routing import route
from chalicelib.core.schema import Schema
from chalicelib.core.work import Work


class Health(Schema):
    format: int


class Site(Schema):
    robot_site_key: str | None
    local: bool
    demo: bool


@route("GET", "/api/health", cache_seconds=1)
def read_health(work: Work) -> Health:
    """Answers 200 when the table does."""
    return Health(format=work.need(storage_format.KEY, "table").version)


@route("GET", "/api/site", cache_seconds=60)
def read_site() -> Site:
    """How this copy of the game is set up."""
    return Site(
        robot_site_key=robots.site_key(), local=environment.is_local(), demo=environment.is_demo()
    )


@route("GET", "/api/openapi.json", cache_seconds=300)
def read_openapi() -> Document:
    """This document."""
    return Document(json.dumps(openapi.document()), "application/json")
