"""Wires AWS events to the game. There is no logic here."""

# ruff: noqa: E402
import gc

# Importing makes many objects and next to no garbage: collecting was a seventh of a cold start.
gc.disable()

from typing import Any
from urllib.parse import unquote

from chalice.app import (
    Chalice,
    CloudWatchEvent,
    ConvertToMiddleware,
    Cron,
    Rate,
    Response,
    SQSEvent,
    WebsocketEvent,
)

from chalicelib.accounts import sockets
from chalicelib.core import dispatch, push, schedule, storage_format, tasks
from chalicelib.core.calls import Call
from chalicelib.core.telemetry import logger, measure
from chalicelib.flows import features

app = Chalice(app_name="newtown", configure_logs=False)
app.experimental_feature_flags.add("WEBSOCKETS")
app.api.binary_types = []
app.register_middleware(ConvertToMiddleware(logger.inject_lambda_context))

features.load_urgent()
gc.freeze()
gc.enable()


# One proxy resource: an unknown path or method then gets our own kind of error, and the
# stack does not grow with the API.
@app.route("/{proxy+}", methods=["GET", "POST", "PUT", "PATCH", "DELETE"], content_types=["*/*"])
def api() -> Response:
    request = app.current_request
    assert request is not None
    assert request.uri_params is not None
    body = request.raw_body
    # API Gateway decodes the query, but not the path.
    path = "/" + unquote(request.uri_params["proxy"])
    features.load_for(path)
    reply = dispatch.answer(
        Call(
            method=request.method,
            path=path,
            headers=dict(request.headers),
            query=dict(request.query_params or {}),
            body=body.encode() if isinstance(body, str) else body,
        )
    )
    headers: dict[str, str | list[str]] = {**reply.headers, "Set-Cookie": list(reply.cookies)}
    return Response(reply.body, headers, reply.status)


@app.schedule(Rate(1, Rate.MINUTES))
def minute(event: CloudWatchEvent) -> None:
    storage_format.require_known()
    schedule.every_minute.run()


@app.schedule(Cron(10, 0, "*", "*", "?", "*"))
def daily(event: CloudWatchEvent) -> None:
    storage_format.require_known()
    schedule.every_day.run()


@app.on_sqs_message(queue="newtown-tasks", batch_size=10)
def worker(event: SQSEvent) -> dict[str, Any]:
    storage_format.require_known()
    failures = []
    for record in event:
        try:
            tasks.run(record.body)
        except Exception:
            logger.exception("A task failed", task=record.body)
            measure("Errors")
            failures.append({"itemIdentifier": record.to_dict()["messageId"]})
    return {"batchItemFailures": failures}


@app.on_ws_connect()
def socket_connect(event: WebsocketEvent) -> dict[str, int]:
    headers = {name.lower(): value for name, value in event.to_dict()["headers"].items()}
    return {"statusCode": sockets.connect(Call("GET", "/ws", headers), event.connection_id)}


@app.on_ws_message()
def socket_message(event: WebsocketEvent) -> None:
    """Clients only send pings, which keep API Gateway from closing an idle socket."""


@app.on_ws_disconnect()
def socket_disconnect(event: WebsocketEvent) -> None:
    """This may never come, so a socket is also forgotten when a push finds it gone."""
    push.disconnect(event.connection_id)
