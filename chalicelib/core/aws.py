"""One client for each AWS service, made on first use and shared by all threads."""

import threading
from functools import cache
from typing import Any

import botocore.session
from botocore.config import Config

from chalicelib.core import verbatim

session = botocore.session.get_session()
_making = threading.Lock()


@cache
def client(service: str, endpoint: str | None = None) -> Any:
    with _making:
        made = session.create_client(service, endpoint_url=endpoint, config=config_for(service))
    if service == "dynamodb":
        verbatim.install(made)
    return made


def config_for(service: str) -> Config:
    return Config(
        # API Gateway gives up after 29 s, so a hung call has to end well before that.
        connect_timeout=2,
        read_timeout=5,
        # The table retries for itself: it also has to know about transaction conflicts.
        retries={"mode": "standard", "total_max_attempts": 1 if service == "dynamodb" else 3},
        parameter_validation=service != "dynamodb",
        max_pool_connections=32,
        # The default is put together from a dozen parts, twice a call.
        user_agent="newtown",
    )
