"""What this code promises to keep, as the JSON files that a release records."""

import json
from enum import EnumType
from pathlib import Path

import typer
from pydantic import TypeAdapter

from chalicelib.core import openapi, settings, tasks
from chalicelib.core.items import Item, Packed
from chalicelib.flows import features
from chalicelib.local.cli import cli
from chalicelib.moderation import privacy

FIXTURES = Path(__file__).parents[1] / "fixtures"


def releases(fixtures=FIXTURES):
    """The recorded releases' folders, oldest first."""
    recorded = [file.parent for file in fixtures.glob("release-*/openapi.json")]
    return sorted(recorded, key=number_of)


def number_of(folder):
    return int(folder.name.removeprefix("release-"))


def recorded(folder, name):
    return json.loads((folder / name).read_text(encoding="utf-8"))


def api():
    features.load()
    return openapi.document()


def commands(app=cli):
    listed = typer.main.get_command(app).commands
    return {name: _parameters(command) for name, command in listed.items()}


def stored():
    """The JSON schema of everything that the table can hold, by its stored name."""
    features.load()
    shapes = {f"item {Item.kind.get_discriminator(each)}": _item(each) for each in privacy.DECLARED}
    for name, (kind, _) in tasks._handlers.items():
        shapes[f"task {name}"] = kind.model_json_schema()
    for name, group in settings.GROUPS.items():
        shapes[f"settings {name}"] = schema = group.model_json_schema()
        for setting in schema["properties"].values():
            # Only an operator's changes are stored, so a release may tune the defaults.
            del setting["default"], setting["description"]
    return shapes


def _parameters(command):
    """Flags by each of their spellings, and arguments by their place."""
    described, place = {}, 0
    for parameter in command.params:
        spellings = [*parameter.opts, *parameter.secondary_opts]
        if parameter.param_type_name == "argument":
            place += 1
            spellings = [f"argument {place}"]
        kind = parameter.type_descriptor.annotation
        has_choices = isinstance(kind, EnumType)
        description = {
            "type": "choice" if has_choices else kind.__name__,
            "choices": [choice.value for choice in kind] if has_choices else [],
            "required": parameter.required,
            "default": None if parameter.default is None else str(parameter.default),
        }
        described |= dict.fromkeys(spellings, description)
    return described


def _item(model):
    properties, required, definitions = {}, [], {}
    for attribute in model.get_attributes().values():
        schema = {"type": attribute.attr_type}
        if isinstance(attribute, Packed):
            schema = TypeAdapter(attribute._kind).json_schema()
            definitions |= schema.pop("$defs", {})
        properties[attribute.attr_name] = schema
        if not attribute.null and attribute.default is None:
            required.append(attribute.attr_name)
    return {"type": "object", "properties": properties, "required": required, "$defs": definitions}
