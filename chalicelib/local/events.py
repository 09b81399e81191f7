"""Calls the real app with the events that API Gateway, EventBridge and SQS would send it."""

import base64
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from chalicelib.core import clock, parameters
from chalicelib.flows import features
from chalicelib.local.cloud import LocalCloud

_PROXY = "/{proxy+}"


@dataclass(frozen=True)
class HttpReply:
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class _Context:
    function_name = "newtown-local"
    memory_limit_in_mb = 1024
    invoked_function_arn = "arn:aws:lambda:us-east-1:000000000000:function:newtown-local"

    def __init__(self) -> None:
        self.aws_request_id = uuid.uuid4().hex


class Lambdas:
    """Every method blocks, and may be called from many threads at once."""

    def __init__(self, *, is_cold: bool = False) -> None:
        """A cold one loads features as Lambda does, which suits only one thread."""
        from chalice.local import LocalChalice

        import app

        if not is_cold:
            features.load()
        # A plain Chalice app shares `current_request` between threads.
        app.app.__class__ = LocalChalice
        self._module: Any = app
        self.failed_messages: list[str] = []

    def http(
        self,
        method: str,
        path: str,
        query: Mapping[str, list[str]],
        headers: Mapping[str, str],
        body: bytes,
        address: str = "127.0.0.1",
    ) -> HttpReply:
        event = {
            "requestContext": {"resourcePath": _PROXY, "httpMethod": method},
            "pathParameters": {"proxy": quote(path.removeprefix("/"))},
            "multiValueQueryStringParameters": dict(query) or None,
            "headers": _through_cloudfront(headers, address),
            "stageVariables": None,
            "body": base64.b64encode(body).decode(),
            "isBase64Encoded": True,
        }
        reply = self._module.app(event, _Context())
        listed = list(reply["headers"].items())
        for name, values in reply["multiValueHeaders"].items():
            listed += [(name, value) for value in values]
        return HttpReply(reply["statusCode"], listed, reply["body"].encode())

    def connect(self, connection_id: str, headers: Mapping[str, str]) -> bool:
        event = _socket_event(connection_id, headers=_through_cloudfront(headers, "127.0.0.1"))
        return bool(self._module.socket_connect(event, _Context())["statusCode"] == 200)

    def message(self, connection_id: str, text: str) -> None:
        self._module.socket_message(_socket_event(connection_id, body=text), _Context())

    def disconnect(self, connection_id: str) -> None:
        self._module.socket_disconnect(_socket_event(connection_id), _Context())

    def minute(self) -> None:
        self._module.minute(_schedule_event(), _Context())

    def daily(self) -> None:
        self._module.daily(_schedule_event(), _Context())

    def deliver(self, bodies: list[str]) -> None:
        """A message that fails is not sent again: its task waits for the next sweep."""
        records = [
            {"messageId": str(index), "receiptHandle": "", "body": body}
            for index, body in enumerate(bodies)
        ]
        reply = self._module.worker({"Records": records}, _Context())
        failed = [bodies[int(failure["itemIdentifier"])] for failure in reply["batchItemFailures"]]
        self.failed_messages = [*self.failed_messages, *failed][-100:]

    def run_due(self, cloud: LocalCloud) -> None:
        while due := cloud.queue.take_due(clock.now()):
            self.deliver(due)


def _through_cloudfront(headers: Mapping[str, str], address: str) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items()} | {
        "x-origin-secret": parameters.need("origin_secret"),
        "cloudfront-viewer-address": f"{address}:0",
    }


def _socket_event(connection_id: str, **more: Any) -> dict[str, Any]:
    context = {"apiId": "local", "stage": "ws", "domainName": "localhost"}
    return {"requestContext": context | {"connectionId": connection_id}, **more}


def _schedule_event() -> dict[str, Any]:
    names = ("version", "account", "region", "detail-type", "source", "time", "id")
    return dict.fromkeys(names, "") | {"detail": {}, "resources": []}
