"""The ways a request ends early."""

from pydantic import ValidationError

# Pydantic's own words for these speak of types and quote regular expressions.
_PLAIN_REASONS = {
    "missing": "This is required",
    "less_than_equal": "This can be at most {le:,}",
    "greater_than_equal": "This must be at least {ge:,}",
    "string_too_long": "This can have at most {max_length:,} characters",
    "string_too_short": "This needs {min_length:,} or more characters",
    "string_pattern_mismatch": "This is not in the right form",
    "too_long": "This can have at most {max_length:,} entries",
}


class Refusal(Exception):
    """The caller asked for something that cannot be done. Nothing is stored."""

    def __init__(self, code: str, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status


class CountedRefusal(Refusal):
    """A refusal whose staged writes are stored first, such as the count of wrong guesses."""


class Conflict(Exception):
    """What was read is out of date, so the unit of work starts again."""


def invalid(code: str, message: str) -> Refusal:
    return Refusal(code, message, 422)


def not_found(what: str) -> Refusal:
    return Refusal("not_found", f"We could not find that {what}.", 404)


def busy() -> Refusal:
    return Refusal("busy", "The town is very busy. Please try again in a moment.", 503)


def describe(error: ValidationError) -> str:
    """The first thing wrong with some input, as a sentence that never repeats the input."""
    first = error.errors(include_input=False)[0]
    reason = first["msg"].removeprefix("Value error, ").rstrip(".")
    if plain := _PLAIN_REASONS.get(first["type"]):
        reason = plain.format_map(first.get("ctx", {}))
    field = ".".join(str(part)[:40] for part in first["loc"])
    return f"{field}: {reason}." if field else f"{reason}."
