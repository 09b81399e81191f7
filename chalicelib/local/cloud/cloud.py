"""Answers the app's AWS calls just before botocore would send them.

The app runs the same SDK calls as on Lambda, and no port is opened for anyone else to find.
"""

import json
import os
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import unquote, urlsplit

from botocore.awsrequest import AWSResponse

from chalicelib.core import aws, memo
from chalicelib.core.telemetry import logger
from chalicelib.local.cloud.database import TABLE_NAME, Database
from chalicelib.local.cloud.faults import Faults
from chalicelib.local.cloud.files import BUCKET, Files
from chalicelib.local.cloud.messaging import Outbox, Queue, Sockets
from chalicelib.local.cloud.meter import Meter
from chalicelib.local.cloud.wire import Answer, Request, json_answer

# Nothing is ever sent there. Were the hook to fail, a call would still not leave the machine.
_NOWHERE = "http://127.0.0.1:9"
_PARAMETER_PATH = "/newtown/local"
_PLAIN_JSON = {"apigatewaymanagementapi", "dynamodb", "sqs"}
_ANSWERED = "local_answer"

_ENVIRONMENT = {
    "AWS_ACCESS_KEY_ID": "local",
    "AWS_SECRET_ACCESS_KEY": "local",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_ENDPOINT_URL": _NOWHERE,
    "POWERTOOLS_METRICS_DISABLED": "true",
    "NEWTOWN_STAGE": "local",
    "NEWTOWN_TABLE": TABLE_NAME,
    "NEWTOWN_QUEUE_URL": f"{_NOWHERE}/000000000000/newtown-tasks",
    "NEWTOWN_MEDIA_BUCKET": BUCKET,
    "NEWTOWN_SOCKET_ENDPOINT": _NOWHERE,
    "NEWTOWN_PARAMETERS": _PARAMETER_PATH,
}


class LocalCloud:
    _installed: ClassVar["LocalCloud | None"] = None

    def __init__(self, data: Path | None, *, read_only: bool = False) -> None:
        """Keep everything in the folder `data`, or only in memory if there is none."""
        if data and not read_only:
            data.mkdir(parents=True, exist_ok=True)
        self.faults = Faults()
        self.meter = Meter()
        # Signing and sending are most of what a call costs here, and no stand-in looks at either.
        self.skips_signing = False
        file = data and data / "table.sqlite"
        self.database = Database(file, self.faults, self.meter, read_only=read_only)
        self.files = Files(data and data / "files")
        self.queue = Queue(self.faults)
        self.outbox = Outbox()
        self.sockets = Sockets()
        self.parameters = {
            "site_url": "http://127.0.0.1:8000",
            "mail_from": "Newtown <newtown@localhost>",
            "origin_secret": secrets.token_hex(16),
            "signing_secret": _signing_secret(None if read_only else data),
        }
        self._services: dict[str, Callable[[Request], Answer]] = {
            "apigatewaymanagementapi": self.sockets.serve,
            "dynamodb": self.database.serve,
            "s3": self.files.serve,
            "sesv2": self.outbox.serve,
            "sqs": self.queue.serve,
            "ssm": self._serve_parameters,
        }

    def install(self) -> None:
        for name in ("AWS_PROFILE", "AWS_DEFAULT_PROFILE", "AWS_SESSION_TOKEN"):
            os.environ.pop(name, None)
        os.environ.update(_ENVIRONMENT)
        logger.setLevel("WARNING")
        aws.session.register("before-send", LocalCloud._intercept, unique_id="local-cloud")
        aws.session.get_component("event_emitter").register_last(
            "before-call", LocalCloud._intercept_early, unique_id="local-cloud-early"
        )
        LocalCloud._installed = self
        self.database.take_engine()
        memo.forget_all()

    def serve(self, call: Request) -> Answer:
        for watch in list(self.faults.watchers):
            watch(call)
        began = time.thread_time()
        try:
            return self._services[call.service](call)
        finally:
            self.meter.count(call, time.thread_time() - began)

    def close(self) -> None:
        LocalCloud._installed = None
        self.database.close()

    @staticmethod
    def _intercept(request: Any, event_name: str, **_: Any) -> AWSResponse | None:
        cloud = LocalCloud._installed
        if cloud is None:
            return None
        answer = request.context.pop(_ANSWERED, None) or cloud.serve(
            _request(event_name, request.url, request.headers, request.body)
        )
        return answer.response(request.url)

    @staticmethod
    def _intercept_early(
        params: dict[str, Any], context: dict[str, Any], event_name: str, **_: Any
    ) -> tuple[AWSResponse, dict[str, Any]] | None:
        cloud = LocalCloud._installed
        if cloud is None or not cloud.skips_signing or event_name.split(".")[1] not in _PLAIN_JSON:
            return None
        answer = cloud.serve(_request(event_name, params["url"], params["headers"], params["body"]))
        if answer.status == 200:
            return answer.response(params["url"]), json.loads(answer.body or b"{}")
        # An error goes the long way, to be parsed by botocore.
        context[_ANSWERED] = answer
        return None

    def _serve_parameters(self, request: Request) -> Answer:
        return json_answer(
            Parameters=[
                {"Name": f"{_PARAMETER_PATH}/{name}", "Value": value}
                for name, value in self.parameters.items()
            ]
        )


def _request(event_name: str, url: str, headers: Any, body: Any) -> Request:
    _prefix, service, operation = event_name.split(".")
    body = body.read() if hasattr(body, "read") else body or b""
    return Request(
        service=service,
        operation=operation,
        path=unquote(urlsplit(url).path),
        headers=dict(headers),
        body=body.encode() if isinstance(body, str) else body,
    )


def _signing_secret(data: Path | None) -> str:
    if data is None:
        return secrets.token_hex(32)
    file = data / "secrets.json"
    if not file.exists():
        partial = file.with_suffix(".partial")
        partial.touch(mode=0o600)
        partial.write_text(json.dumps({"signing_secret": secrets.token_hex(32)}))
        partial.replace(file)
    return str(json.loads(file.read_text())["signing_secret"])
