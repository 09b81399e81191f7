"""The least that could do the same job: a Chalice route that makes given AWS calls with boto3."""

import time
from types import SimpleNamespace
from typing import Any

import boto3
from botocore import xform_name
from botocore.awsrequest import AWSResponse
from chalice.app import Chalice

from benchmarks.world import Json, accepted
from chalicelib.core import aws, environment, verbatim
from chalicelib.local.cloud.wire import Answer, Request
from chalicelib.local.events import Lambdas

Exchange = tuple[Request, Answer]


class BareRoute(Lambdas):
    """Its clients are set up as the app's are, and get the answers that the app got."""

    def __init__(self, *, is_verbatim: bool = False) -> None:
        self._calls: list[tuple[Any, Json]] = []
        self._answers: list[Answer] = []
        self._reply: Json = {}
        session = boto3.Session()
        session.events.register("before-send", self._answer)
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

    def seconds_for(self, url: str, body: bytes, exchanges: list[Exchange], reply: Json) -> float:
        self._calls = [self._call_for(request) for request, _ in exchanges]
        self._answers = [answer for _, answer in reversed(exchanges)]
        self._reply = reply
        began = time.thread_time()
        accepted(self.http("POST", url, {}, {}, body))
        seconds = time.thread_time() - began
        if self._answers:
            raise RuntimeError("The bare route made fewer calls than the app")
        return seconds

    def _view(self) -> Json:
        for send, parameters in self._calls:
            send(**parameters)
        return self._reply

    def _call_for(self, request: Request) -> tuple[Any, Json]:
        send = getattr(self._clients[request.service], xform_name(request.operation))
        if request.operation == "PostToConnection":
            return send, {"ConnectionId": request.path.rpartition("/")[2], "Data": request.body}
        return send, request.json()

    def _answer(self, request: Any, **_: Any) -> AWSResponse:
        return self._answers.pop().response(request.url)
