"""The OpenAPI document, made from the routes' annotations."""

import inspect
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from chalicelib.core import receipts
from chalicelib.core.calls import Document
from chalicelib.core.routing import ROUTES, Route
from chalicelib.core.schema import Schema

Json = dict[str, Any]


class Problem(Schema):
    code: str
    message: str


class Error(Schema):
    error: Problem


_pushed: list[type[Schema]] = []

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat with the same key and body gets the first reply.",
    "schema": {"type": "string", "maxLength": receipts.KEY_CHARACTERS, "pattern": "^[ -~]+$"},
}


def publish(*models: type[Schema]) -> None:
    """List schemas that travel only over the WebSocket, so that the client gets their types."""
    _pushed.extend(models)


@cache
def document() -> Json:
    models: list[tuple[type[Schema], JsonSchemaMode]] = [(Error, "serialization")]
    models += [(model, "serialization") for model in _pushed]
    for route in ROUTES:
        if "body" in route.hints:
            models.append((route.hints["body"], "validation"))
        if route.hints["return"] is not Document:
            models.append((route.hints["return"], "serialization"))
    references, schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")

    paths: dict[str, Json] = {}
    for route in sorted(ROUTES, key=lambda route: route.path):
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, references)
    guards = [route.guarded[1] for route in ROUTES if route.guarded]
    schemes = {
        guard.name: {"type": "apiKey", "in": "cookie", "name": guard.cookie} for guard in guards
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Newtown", "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas["$defs"], "securitySchemes": schemes},
    }


def _operation(route: Route, references: dict[Any, Json]) -> Json:
    returned = route.hints["return"]
    if returned is Document:
        content: Json = {"*/*": {"schema": {}}}
    else:
        content = _json(references[returned, "serialization"])
    operation: Json = {
        "summary": inspect.getdoc(route.view) or route.view.__name__.replace("_", " "),
        "tags": [route.view.__module__.split(".")[1]],
        "parameters": _parameters(route),
        "responses": {
            str(route.status): {"description": "Done.", "content": content},
            "default": {
                "description": "Refused; nothing changed.",
                "content": _json(references[Error, "serialization"]),
            },
        },
    }
    if "body" in route.hints:
        body = references[route.hints["body"], "validation"]
        operation["requestBody"] = {"required": True, "content": _json(body)}
        operation["x-most-bytes"] = route.body_bytes
    if route.guarded:
        guard = route.guarded[1]
        operation["security"] = [{guard.name: []}] + ([] if guard.required else [{}])
    if route.cache_seconds:
        operation["x-cache-seconds"] = route.cache_seconds
    return operation


def _parameters(route: Route) -> list[Json]:
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": _inline(route.hints[name])}
        for name in route.path_names
    ]
    if "query" in route.hints:
        query = _inline(route.hints["query"])
        required = query.get("required", [])
        parameters += [
            {"name": name, "in": "query", "required": name in required, "schema": schema}
            for name, schema in query["properties"].items()
        ]
    if route.is_write:
        parameters.append(_IDEMPOTENCY_KEY)
    return parameters


def _inline(kind: Any) -> Json:
    """The schema of a parameter, with the enums that it refers to written in place."""
    schema = TypeAdapter(kind).json_schema()
    definitions = schema.pop("$defs", {})

    def expand(node: Any) -> Any:
        if isinstance(node, list):
            return [expand(child) for child in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return definitions[node["$ref"].rpartition("/")[2]]
        return {name: expand(child) for name, child in node.items()}

    return dict(expand(schema))


def _json(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
