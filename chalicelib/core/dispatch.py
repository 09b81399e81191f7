"""Answers a call: finds its route, checks caller and input, and runs one unit of work."""

import json
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from chalicelib.core import (
    activities,
    environment,
    errors,
    limits,
    receipts,
    settings,
    storage_format,
)
from chalicelib.core.calls import Call, Document, Reply
from chalicelib.core.errors import Conflict, Refusal
from chalicelib.core.items import Key
from chalicelib.core.routing import Route, candidates
from chalicelib.core.telemetry import logger, measure
from chalicelib.core.work import Work, transact

_JSON = "application/json"


def answer(call: Call) -> Reply:
    try:
        call.require_cloudfront()
        route, path_values = find(call)
        if route.is_write:
            call.require_own_origin()
        storage_format.require_known()
        result = transact(lambda work: _run(work, route, call, path_values))
    except Refusal as refusal:
        if refusal.status >= 500:
            measure("Errors")
        return _refuse(refusal)
    except Exception:
        logger.exception("A request failed", method=call.method, path=call.path)
        measure("Errors")
        return _refuse(Refusal("server_error", "Something went wrong on our side.", 500))
    return _reply(route, call, result)


def find(call: Call) -> tuple[Route, dict[str, str]]:
    segments = call.path.split("/")
    routes = candidates(segments)
    matches = [(route, found) for route in routes if (found := route.match(segments)) is not None]
    if not matches:
        raise errors.not_found("address")
    # A fixed segment beats a parameter: /api/ghosts/next is not a ghost called "next".
    fewest = min(len(found) for _, found in matches)
    matches = [(route, found) for route, found in matches if len(found) == fewest]
    for route, found in matches:
        if route.method == call.method:
            return route, found
    raise _WrongMethod(sorted(route.method for route, _ in matches))


class _WrongMethod(Refusal):
    def __init__(self, allowed: list[str]) -> None:
        super().__init__("wrong_method", f"This address takes {' or '.join(allowed)}.", 405)
        self.allowed = allowed


def _run(work: Work, route: Route, call: Call, path_values: dict[str, str]) -> str | Document:
    call.set_cookies.clear()
    arguments: dict[str, Any] = {"work": work, "call": call}
    try:
        who = _admit(work, route, call, arguments)
    except Refusal:
        # This may be a repeat of the very request that ended the session.
        receipt = _receipt(route, call, who="") if route.signs_out else None
        if receipt and (first := receipts.first_reply(work, receipt, call)) is not None:
            return first
        raise
    arguments |= _read_input(route, call, path_values)

    receipt = _receipt(route, call, who)
    if receipt and (first := receipts.first_reply(work, receipt, call)) is not None:
        if route.on_repeat:
            route.on_repeat(work, call, arguments.get("body"))
        return first

    try:
        result = route.view(**{name: arguments[name] for name in route.hints if name != "return"})
    except Refusal as refusal:
        # The first request may have committed since we looked, and be the reason for the refusal.
        if receipt and receipts.is_kept(work, receipt):
            raise Conflict from refusal
        raise
    activities.react_at_once(work)
    if isinstance(result, Document):
        return result
    body: str = result.model_dump_json()
    if receipt:
        receipts.keep(work, receipt, call, body)
    return body


def _admit(work: Work, route: Route, call: Call, arguments: dict[str, Any]) -> str:
    """Check who is calling and how often. Returns the name that their receipts are kept under."""
    who = ""
    if route.guarded:
        name, guard = route.guarded
        claimed = f"{guard.name}:{guard.claimed_id(call)}"
        if receipt := _receipt(route, call, claimed):
            work.want(receipt)
        with settings.riding_along(work):
            caller = arguments[name] = guard.identify(work, call)
        if caller:
            who = f"{guard.name}:{caller.id}"
        elif guard.required:
            raise Refusal("sign_in", "Please sign in first.", 401)
    if work.attempt == 0:
        if who:
            limits.brake(who)
        if route.limit:
            route.limit.spend(who or call.address)
    return who


def _receipt(route: Route, call: Call, who: str) -> Key[receipts.Receipt] | None:
    if not route.is_write or route.stores_nothing:
        return None
    if route.signs_out and route.guarded:
        _, guard = route.guarded
        who = f"cookie:{call.cookie(guard.cookie)}"
    return receipts.key_for(call, who)


def _read_input(route: Route, call: Call, path_values: dict[str, str]) -> dict[str, Any]:
    if len(call.body) > route.body_bytes:
        message = f"That request is too large: the limit is {route.body_bytes:,} bytes."
        raise Refusal("too_large", message, 413)
    values: dict[str, Any] = {}
    for name, text in path_values.items():
        try:
            values[name] = _adapter(route, name).validate_python(text)
        except ValidationError as error:
            raise errors.invalid("invalid_input", f"{name}: {errors.describe(error)}") from error
    try:
        if "query" in route.hints:
            values["query"] = route.hints["query"].model_validate(call.query)
        if "body" in route.hints:
            values["body"] = route.hints["body"].model_validate_json(call.body or "{}", strict=True)
    except ValidationError as error:
        if error.errors()[0]["type"] == "json_invalid":
            raise Refusal("bad_json", errors.describe(error), 400) from error
        raise errors.invalid("invalid_input", errors.describe(error)) from error
    return values


@cache
def _adapter(route: Route, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(route.hints[name])


def _reply(route: Route, call: Call, result: str | Document) -> Reply:
    shared = route.cache_seconds > 0 and not environment.is_testing()
    caching = f"public, max-age=0, s-maxage={route.cache_seconds}" if shared else "no-store"
    headers = {"Content-Type": _JSON, "Cache-Control": caching}
    if isinstance(result, Document):
        headers["Content-Type"] = result.content_type
        if result.filename:
            headers["Content-Disposition"] = f'attachment; filename="{result.filename}"'
        result = result.text
    return Reply(route.status, result, headers, tuple(call.set_cookies.values()))


def _refuse(refusal: Refusal) -> Reply:
    headers = {"Content-Type": _JSON, "Cache-Control": "no-store"}
    if isinstance(refusal, _WrongMethod):
        headers["Allow"] = ", ".join(refusal.allowed)
    body = json.dumps({"error": {"code": refusal.code, "message": refusal.message}})
    return Reply(refusal.status, body, headers)
