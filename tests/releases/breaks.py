"""What a later release has broken of what an earlier one recorded."""

import json
import re

from tests.releases.schemas import Comparison


def in_api(old, new):
    comparison, operations = Comparison(old, new), _operations(new)
    for key, (label, was) in _operations(old).items():
        if key in operations:
            yield from _in_operation(comparison, was, operations[key][1], label)
        else:
            yield f"{label} is gone"
    for name, cookie in old["components"]["securitySchemes"].items():
        if new["components"]["securitySchemes"].get(name) != cookie:
            yield f"The {name} cookie has changed"
    # A schema that nothing refers to is a message on the WebSocket.
    referred_to = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(old)))
    old_schemas, new_schemas = old["components"]["schemas"], new["components"]["schemas"]
    for name in sorted(old_schemas.keys() - referred_to):
        if name in new_schemas:
            yield from comparison.output_breaks(old_schemas[name], new_schemas[name], name)
        else:
            yield f"The message {name} is gone"


def in_commands(old, new):
    for command, parameters in old.items():
        if command not in new:
            yield f"{command} is gone"
            continue
        for name, now in new[command].items():
            if now["required"] and not parameters.get(name, {}).get("required"):
                yield f"{command} {name} is now required"
        for name, was in parameters.items():
            now = new[command].get(name)
            if now is None:
                yield f"{command} {name} is gone"
            elif now["type"] != was["type"]:
                yield f"{command} {name} takes another type"
            elif not set(was["choices"]) <= set(now["choices"]):
                yield f"{command} {name} has fewer choices"
            elif now["default"] != was["default"] and not was["required"]:
                yield f"{command} {name} has another default"


def in_stored(old, new):
    for name, was in old.items():
        if name in new:
            yield from Comparison(was, new[name]).input_breaks(was, new[name], name)
        else:
            yield f"{name} is gone"


def _operations(document):
    """Keyed without the names of path parameters, which no caller sees."""
    return {
        (method, re.sub(r"{\w+}", "{}", path)): (f"{method.upper()} {path}", operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def _in_operation(comparison, was, now, label):
    callers = now.get("security", [{}])
    if {} not in callers and any(each not in callers for each in was.get("security", [{}])):
        yield f"{label} turns away a caller that it took"
    if now.get("x-most-bytes", 0) < was.get("x-most-bytes", 0):
        yield f"{label} takes fewer bytes"
    yield from comparison.input_breaks(_request(was), _request(now), f"{label} request")
    for status, reply in was["responses"].items():
        content = now["responses"].get(status, {}).get("content", {})
        for kind, described in reply["content"].items():
            if kind in content:
                schemas = described["schema"], content[kind]["schema"]
                yield from comparison.output_breaks(*schemas, f"{label} {status}")
            else:
                yield f"{label} no longer answers {status} with {kind}"


def _request(operation):
    """Parameters and body as the fields of one object."""
    properties, required = {}, []
    for place, parameter in enumerate(operation["parameters"], 1):
        name = f"path{place}" if parameter["in"] == "path" else parameter["name"]
        properties[name] = parameter["schema"]
        if parameter.get("required"):
            required.append(name)
    # A missing body is read as an empty object.
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
    properties["body"] = body.get("schema", {"type": "object"})
    return {"type": "object", "properties": properties, "required": required}
