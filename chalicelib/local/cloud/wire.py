"""Requests and replies as botocore sends and parses them."""

import io
import json
from dataclasses import dataclass, field
from typing import Any

from botocore.awsrequest import AWSResponse


@dataclass(frozen=True)
class Request:
    service: str
    operation: str
    path: str
    headers: dict[str, str]
    body: bytes

    def json(self) -> dict[str, Any]:
        return dict(json.loads(self.body))


@dataclass(frozen=True)
class Answer:
    status: int = 200
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)

    def response(self, url: str) -> AWSResponse:
        headers = {"content-length": str(len(self.body))} | self.headers
        return AWSResponse(url, self.status, headers, _Stream(self.body))


class _Stream(io.BytesIO):
    def stream(self) -> list[bytes]:
        return [self.read()]


def json_answer(**content: Any) -> Answer:
    return Answer(body=json.dumps(content).encode())


def error(code: str, message: str, status: int = 400, **more: Any) -> Answer:
    body = json.dumps({"__type": code, "message": message} | more).encode()
    return Answer(status, body, {"x-amzn-errortype": code})
