"""The least that could do the same job: a Chalice route that makes given AWS calls with boto3."""

from types import SimpleNamespace
from typing import Any

import boto3
from botocore import xform_name
from chalice.app import Chalice

from benchmarks.world import Json
from chalicelib.core import aws, environment, verbatim
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.cloud.wire import Request
from chalicelib.local.events import Lambdas


class BareRoute(Lambdas):
    """Its clients are set up as the app's are, and reach the same local cloud."""

    def __init__(self, *, is_verbatim: bool = False) -> None:
        self._calls: list[tuple[Any, Json]] = []
        self._reply: Json = {}
        session = boto3.Session()
        session.events.register("before-send", LocalCloud._intercept)
        endpoints = {"apigatewaymanagementapi": environment.value("SOCKET_ENDPOINT")}
        self._clients = {
            name: session.client(
                name, endpoint_url=endpoints.get(name), config=aws.config_for(name)
            )
            for name in ("dynamodb", "sqs", "apigatewaymanagementapi")
        }
        if is_verbatim:
            verbatim.install(self._clients["dynamodb"])
        app = Chalice(app_name="bare", configure_logs=False)
        app.route("/{proxy+}", methods=["POST"], content_types=["*/*"])(self._view)
        app.api.binary_types = []
        self._module = SimpleNamespace(app=app)

    def prepare(self, requests: list[Request], reply: Json) -> None:
        self._calls = [self._call_for(request) for request in requests]
        self._reply = reply

    def _view(self) -> Json:
        for send, parameters in self._calls:
            send(**parameters)
        return self._reply

    def _call_for(self, request: Request) -> tuple[Any, Json]:
        send = getattr(self._clients[request.service], xform_name(request.operation))
        if request.operation == "PostToConnection":
            return send, {"ConnectionId": request.path.rpartition("/")[2], "Data": request.body}
        return send, request.json()
