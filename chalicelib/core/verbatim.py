"""Has botocore carry DynamoDB's JSON as it is.

Requests and replies are already in the wire's own form, since no item holds binary. Left alone,
botocore would walk every attribute of both against its model. It still signs, sends and
parses errors.
"""

from typing import Any

from pydantic_core import from_json, to_json

_BODY = "verbatim_body"


def install(client: Any) -> None:
    client.meta.events.register_last("before-parameter-build.dynamodb", _set_aside)
    client.meta.events.register_first("before-call.dynamodb", _put_back)
    client.meta.events.register("before-parse.dynamodb", _parse)


def _set_aside(params: dict[str, Any], context: dict[str, Any], model: Any, **_: Any) -> None:
    context[_BODY] = to_json(params)
    params.clear()
    if "RequestItems" in model.input_shape.members:
        # The endpoint rules look among a batch's tables for an ARN, and ours has a plain name.
        params["RequestItems"] = {}


def _put_back(params: dict[str, Any], context: dict[str, Any], **_: Any) -> None:
    params["body"] = context[_BODY]


def _parse(
    response_dict: dict[str, Any], customized_response_dict: dict[str, Any], **_: Any
) -> None:
    if response_dict["status_code"] == 200:
        customized_response_dict.update(from_json(response_dict["body"]))
        response_dict["body"] = b"{}"
