"""Every value that a request can hold, and what the OpenAPI document lets it be."""

from dataclasses import dataclass

from tests.releases import surface
from tests.releases.schemas import branches, choices, parts

_LENGTHS = {"string": "Length", "array": "Items", "object": "Properties"}


@dataclass(frozen=True)
class Bound:
    method: str
    path: str
    # "path", "query", "header" or "body", then the steps to the value.
    steps: tuple
    schema: dict

    @property
    def name(self):
        """As docs/limits.md writes it, such as `/chat/city voice.seconds`."""
        field = "".join(step if step[0] in "[{" else f".{step}" for step in self.steps[1:])
        return f"{self.path.removeprefix('/api')} {field.removeprefix('.')}"

    @property
    def is_number(self):
        return self.schema.get("type") in ("integer", "number")

    @property
    def least(self):
        if not self.is_number:
            return self.schema.get(f"min{_LENGTHS.get(self.schema.get('type'))}", 0)
        above = self.schema.get("exclusiveMinimum")
        return self.schema.get("minimum") if above is None else above + 1

    @property
    def most(self):
        if not self.is_number:
            return self.schema.get(f"max{_LENGTHS.get(self.schema.get('type'))}")
        below = self.schema.get("exclusiveMaximum")
        return self.schema.get("maximum") if below is None else below - 1


def request_bounds(document=None):
    document = document or surface.api()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            inputs = {
                (each["in"], each["name"]): each["schema"] for each in operation["parameters"]
            }
            if body := operation.get("requestBody"):
                inputs["body",] = body["content"]["application/json"]["schema"]
            for steps, schema in inputs.items():
                for found in _values(steps, schema, document):
                    yield Bound(method.upper(), path, *found)


def _values(steps, schema, document):
    for branch in branches(schema, document):
        is_fixed = choices(branch) or branch.get("type") in ("boolean", "null")
        if not (is_fixed or "properties" in branch or branch.get("format") == "date"):
            yield steps, branch
        inside = branch.get("properties", {}) | parts(branch)
        for step, part in inside.items():
            # The names in a map are strings, though their schema need not say so.
            typed = {"type": "string"} | part if step == "{key}" else part
            yield from _values((*steps, step), typed, document)
