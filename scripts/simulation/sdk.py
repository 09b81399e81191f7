"""DynamoDB and SQS clients that skip botocore, so that a long run ends sooner."""

import json
from collections.abc import Callable
from typing import Any

from botocore.exceptions import ClientError

from chalicelib.local.cloud import LocalCloud
from chalicelib.local.cloud.wire import Request

JSON_SERVICES = ("dynamodb", "sqs")


class DirectClient:
    def __init__(self, cloud: LocalCloud, service: str) -> None:
        self._cloud = cloud
        self._service = service

    def __getattr__(self, method: str) -> Callable[..., Any]:
        operation = method.title().replace("_", "")

        def send(**arguments: Any) -> Any:
            body = json.dumps(arguments).encode()
            answer = self._cloud.serve(Request(self._service, operation, "/", {}, body))
            content = json.loads(answer.body)
            if answer.status >= 400:
                code = content["__type"].rpartition("#")[2]
                raise ClientError(content | {"Error": {"Code": code}}, operation)
            return content

        return send
