"""The comparer itself: each kind of break is named, and each harmless change is let through."""

import copy
from enum import StrEnum
from typing import Annotated, Literal

import pytest
import typer
from pydantic import ConfigDict, Field, JsonValue, create_model

from tests.releases import breaks, surface
from tests.releases.schemas import Comparison

GONE = object()


def bounded(kind, **bounds):
    return Annotated[kind, Field(**bounds)]


def schema_of(field):
    """An object with one field, `x`: a type, a type and its default, or GONE."""
    fields = {} if field is GONE else {"x": field}
    return create_model("Outer", **fields).model_json_schema()


def inner(name="Inner", **fields):
    return create_model(name, **fields)


STRICT = create_model("Inner", __config__=ConfigDict(extra="forbid"))

# The field before and after, then what that breaks in a request and in a reply.
CHANGES = {
    "nothing": (list[inner(y=int)], list[inner(y=int)], None, None),
    "anything": (JsonValue, JsonValue, None, None),
    "renamed schema": (inner("Old", y=int), inner("New", y=int), None, None),
    "new optional field": (GONE, (int, 0), None, None),
    "new required field": (GONE, int, "x is now required", None),
    "removed field": (int, GONE, "x is gone", "x is gone"),
    "made required": ((int, 0), int, "x is now required", None),
    "made optional": (int, (int, 0), None, "x may now be left out"),
    "another default": ((int, 0), (int, 1), "x has another default", None),
    "another type": (int, str, "x no longer takes integer", "x can now be string"),
    "made nullable": (int, int | None, None, "x can now be null"),
    "never null": (int | None, int, "x no longer takes null", None),
    "fractions": (int, float, None, "x can now be number"),
    "whole numbers": (float, int, "x no longer takes number", None),
    "lower maximum": (bounded(int, le=9), bounded(int, le=8), "x has a narrower maximum", None),
    "higher maximum": (bounded(int, le=9), bounded(int, le=10), None, None),
    "new minimum": (int, bounded(int, ge=0), "x has a narrower minimum", None),
    "shorter text": (str, bounded(str, max_length=5), "x has a narrower maxLength", None),
    "new pattern": (str, bounded(str, pattern="^a"), "x has a narrower pattern", None),
    "dropped pattern": (bounded(str, pattern="^a"), str, None, None),
    "shorter list": (list, bounded(list, max_length=5), "x has a narrower maxItems", None),
    "fewer choices": (Literal["a", "b"], Literal["a"], "x has fewer choices", None),
    "more choices": (Literal["a"], Literal["a", "b"], None, None),
    "text to choices": (str, Literal["a", "b"], "x has fewer choices", None),
    "in a list": (list[inner(y=int)], list[inner()], "x[].y is gone", "x[].y is gone"),
    "in a map": (dict[str, int], dict[str, int | None], None, "x{} can now be null"),
    "in a tuple": (tuple[int, float], tuple[int, int], "x[1] no longer takes number", None),
    "in a union": (inner(y=int) | None, inner() | None, "x.y is gone", "x.y is gone"),
    "unknown fields": (inner(), STRICT, "x refuses unknown fields", None),
}


@pytest.mark.parametrize(("old", "new", "in_request", "in_reply"), CHANGES.values(), ids=CHANGES)
def test_a_changed_field(old, new, in_request, in_reply):
    old, new = schema_of(old), schema_of(new)
    comparison = Comparison(old, new)
    expectations = {comparison.input_breaks: in_request, comparison.output_breaks: in_reply}
    for find, expected in expectations.items():
        found = list(find(old, new, ""))
        assert f".{expected}" in found if expected else found == []


GIFTS, DUEL = "/api/gifts", "/api/duels/{id}"
QUERY = {"name": "q", "in": "query", "schema": {"type": "string"}}


def gift(document):
    return document["paths"][GIFTS]["post"]


def move(within, old, new):
    within[new] = within.pop(old)


API_EDITS = {
    "POST /api/gifts is gone": lambda api: move(api["paths"][GIFTS], "post", "put"),
    "GET /api/duels/{id} is gone": lambda api: api["paths"].pop(DUEL),
    "POST /api/gifts no longer answers 200 with application/json": (
        lambda api: move(gift(api)["responses"], "200", "201")
    ),
    "POST /api/gifts takes fewer bytes": lambda api: gift(api).update({"x-most-bytes": 100}),
    "POST /api/gifts request.q is now required": (
        lambda api: gift(api)["parameters"].append(QUERY | {"required": True})
    ),
    "POST /api/gifts request.Idempotency-Key is gone": lambda api: gift(api)["parameters"].clear(),
    "GET /api/town turns away a caller that it took": (
        lambda api: api["paths"]["/api/town"]["get"].update(security=[{"player": []}])
    ),
    "GET /api/town 200.ghosts[].wins is gone": (
        lambda api: api["components"]["schemas"]["Light"]["properties"].pop("wins")
    ),
    "The player cookie has changed": (
        lambda api: api["components"]["securitySchemes"]["player"].update(name="other")
    ),
    "The message Notice is gone": lambda api: api["components"]["schemas"].pop("Notice"),
}
HARMLESS_API_EDITS = {
    "new route": lambda api: api["paths"].update({"/api/new": api["paths"][GIFTS]}),
    "renamed path parameter": lambda api: move(api["paths"], DUEL, "/api/duels/{duel}"),
    "optional parameter": lambda api: gift(api)["parameters"].append(QUERY),
    "opened to visitors": lambda api: gift(api)["security"].append({}),
    "reworded": lambda api: gift(api).update(summary="Give."),
}


def breaks_after(edit):
    edited = copy.deepcopy(surface.api())
    edit(edited)
    return list(breaks.in_api(surface.api(), edited))


@pytest.mark.parametrize("expected", API_EDITS)
def test_a_broken_route_is_named(expected):
    assert expected in breaks_after(API_EDITS[expected])


@pytest.mark.parametrize("edit", HARMLESS_API_EDITS.values(), ids=HARMLESS_API_EDITS)
def test_a_harmless_change_to_the_routes_passes(edit):
    assert breaks_after(edit) == []


Two, One = StrEnum("Two", "arm x86"), StrEnum("One", "arm")


def commands_of(*functions):
    app = typer.Typer(add_completion=False, callback=lambda: None)
    for function in functions:
        app.command("run")(function)
    return surface.commands(app)


def released(file: str, port: int = 80, chip: Two = Two.arm): ...
def with_more(path: str, port: int = 80, chip: Two = Two.arm, loud: bool = False): ...
def without_port(file: str, chip: Two = Two.arm): ...
def on_another_port(file: str, port: int = 81, chip: Two = Two.arm): ...
def with_named_port(file: str, port: str = "80", chip: Two = Two.arm): ...
def with_one_chip(file: str, port: int = 80, chip: One = One.arm): ...
def with_two_files(file: str, other: str, port: int = 80, chip: Two = Two.arm): ...


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ([with_more], []),
        ([], ["run is gone"]),
        ([without_port], ["run --port is gone"]),
        ([on_another_port], ["run --port has another default"]),
        ([with_named_port], ["run --port takes another type"]),
        ([with_one_chip], ["run --chip has fewer choices"]),
        ([with_two_files], ["run argument 2 is now required"]),
    ],
)
def test_a_changed_command(later, expected):
    assert list(breaks.in_commands(commands_of(released), commands_of(*later))) == expected


def test_a_stored_shape_cannot_be_dropped_or_narrowed():
    released = surface.stored()
    later = copy.deepcopy(released)
    del later["task SettleRound"], later["item receipt"]["properties"]["reply"]
    later["item format"]["required"].append("since")
    later["settings rounds"]["properties"]["stake"]["maximum"] = 500
    assert sorted(breaks.in_stored(released, later)) == [
        "item format.since is now required",
        "item receipt.reply is gone",
        "settings rounds.stake has a narrower maximum",
        "task SettleRound is gone",
    ]
