"""Stand-ins for the services that carry messages: SQS, SES and API Gateway's sockets."""

import base64
import email
import email.policy
import hashlib
import heapq
import itertools
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from chalicelib.core import clock
from chalicelib.local.cloud.faults import Faults
from chalicelib.local.cloud.wire import Answer, Request, error, json_answer

_FRAME_BYTES = 32 * 1024


class Queue:
    """Messages live in memory: each names a stored task, which the minute tick queues again."""

    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._lock = threading.Lock()
        self._order = itertools.count()
        self._waiting: list[tuple[float, int, str]] = []

    def serve(self, request: Request) -> Answer:
        message = request.json()
        body = message["MessageBody"]
        copies = 2 if self._faults.strikes("doubled_messages") else 1
        if self._faults.strikes("lost_messages"):
            copies = 0
        due = clock.now() + message.get("DelaySeconds", 0)
        with self._lock:
            for _ in range(copies):
                heapq.heappush(self._waiting, (due, next(self._order), body))
        return json_answer(MessageId="1", MD5OfMessageBody=hashlib.md5(body.encode()).hexdigest())

    def take_due(self, now: float) -> list[str]:
        due = []
        with self._lock:
            while self._waiting and self._waiting[0][0] <= now:
                due.append(heapq.heappop(self._waiting)[2])
        return due

    def next_due(self) -> float | None:
        with self._lock:
            return self._waiting[0][0] if self._waiting else None


@dataclass(frozen=True)
class SentMail:
    to: str
    subject: str
    text: str
    attachments: tuple[str, ...]
    at: int


class Outbox:
    def __init__(self) -> None:
        self.mails: deque[SentMail] = deque(maxlen=500)
        self.in_sandbox = False

    def serve(self, request: Request) -> Answer:
        if self.in_sandbox:
            return error("MessageRejected", "Email address is not verified.")
        sent = request.json()
        raw = base64.b64decode(sent["Content"]["Raw"]["Data"])
        message = email.message_from_bytes(raw.replace(b"\r\n", b"\n"), policy=email.policy.default)
        body = message.get_body(("plain",))
        mail = SentMail(
            to=sent["Destination"]["ToAddresses"][0],
            subject=str(message["Subject"]),
            text=body.get_content() if body else "",
            attachments=tuple(part.get_filename() or "" for part in message.iter_attachments()),
            at=clock.now(),
        )
        self.mails.append(mail)
        return json_answer(MessageId="1")


class Sockets:
    def __init__(self) -> None:
        self._open: dict[str, Callable[[bytes], None]] = {}
        self._closers: dict[str, Callable[[], None] | None] = {}

    def attach(
        self,
        connection_id: str,
        send: Callable[[bytes], None],
        close: Callable[[], None] | None = None,
    ) -> None:
        self._open[connection_id] = send
        self._closers[connection_id] = close

    def detach(self, connection_id: str) -> None:
        self._open.pop(connection_id, None)
        self._closers.pop(connection_id, None)

    def serve(self, request: Request) -> Answer:
        connection_id = request.path.rpartition("/")[2]
        send = self._open.get(connection_id)
        if send is None:
            return error("GoneException", "The socket is closed", 410)
        if request.operation == "DeleteConnection":
            if close := self._closers.get(connection_id):
                close()
            self.detach(connection_id)
            return Answer(204)
        if len(request.body) > _FRAME_BYTES:
            return error("PayloadTooLargeException", "A frame holds 32 KB", 413)
        send(request.body)
        return Answer()
