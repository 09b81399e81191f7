"""The limits that the code has, and those that docs/limits.md states, in one form."""

import importlib
import re
from dataclasses import dataclass
from decimal import Decimal
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import yaml
from pydantic import ValidationError

from chalicelib.core.routing import DEFAULT_BODY_BYTES, ROUTES
from chalicelib.core.schema import Empty
from chalicelib.core.settings import GROUPS
from tests.api.bounds import request_bounds

ROOT = Path(__file__).parents[2]

_CONSTANT = re.compile(
    r"^(_?(?:(?:MOST|SHOWN)_\w+|PAGE(?:_[A-Z]+)?|\w+_(?:CHARACTERS|ROWS|LIMIT_BYTES))) = \d",
    re.MULTILINE,
)
_SETTING = re.compile(r"most_|largest_|burst_|.*_(tries|characters|per_round|size|listed)$")
# What these groups cap is mint or a turn of play, which is a rule of the game.
_GAME_RULES = ("events", "heist", "quests", "regulars", "sport")
_NOT_LIMITS = ("progress.streaks._SHOWN_DAYS", "streetlife.rules._MOST_KINDNESS")
_UNITS = {"KiB": 2**10, "MiB": 2**20, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_UNITS |= {"minute": 60, "hour": 3600}
_AMOUNT = re.compile(rf"(−?)([₥₦]?)(\d[\d,]*|\ban?(?= (?:minute|hour)))(?: ({'|'.join(_UNITS)}))?")


@dataclass(frozen=True)
class Row:
    what: str
    numbers: frozenset
    names: tuple

    def covers(self, name):
        return any(_is_named(name, each) for each in self.names)


def rows(text):
    cells = [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| ")]
    return [
        Row(row[0], frozenset(_numbers(row[1])), tuple(re.findall(r"`(.+?)`", row[2])))
        for row in cells[2:]
        if len(row) == 3
    ]


@cache
def in_code():
    """The numbers of each limit, by the name that the page gives it."""
    found = {}
    for name, *numbers in (*_fields(), *_routes(), *_constants(), *_settings(), *_gateways()):
        if name not in _NOT_LIMITS:
            found.setdefault(name, set()).update(numbers)
    return found | {"JSON depth": {deepest_json()}}


def disagreements(page, code):
    for name, numbers in code.items():
        if not any(row.covers(name) and numbers <= row.numbers for row in page):
            yield f"No row gives `{name}` as {sorted(numbers)}"
    for row in page:
        # As in "0 to 7", "a minute" and "an hour".
        backed = {0, 60, 3600}
        for name in row.names:
            matches = [numbers for each, numbers in code.items() if _is_named(each, name)]
            for numbers in matches or [_numbers_of(name)]:
                backed |= numbers
                if not matches and not (numbers and numbers <= row.numbers):
                    yield f"{row.what}: `{name}` is {sorted(numbers) or 'not in the code'}"
        if stale := row.numbers - backed:
            yield f"{row.what}: nothing in the code is {min(stale)}"


def nested(depth):
    """An object that holds lists inside lists, in a field that no route reads."""
    return b'{"extra": ' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"


def deepest_json():
    """The limit is the parser's own, so it is found by trying."""
    for depth in range(2, 1000):
        try:
            Empty.model_validate_json(nested(depth))
        except ValidationError:
            return depth - 1
    raise AssertionError("The parser no longer limits depth")


def _is_named(name, pattern):
    # Only * is special: the names themselves hold brackets.
    return fnmatchcase(name, pattern.replace("[", "[[]"))


def _numbers_of(name):
    """Of a constant or a setting that the page lists though its name does not mark it out."""
    try:
        value = value_of(name)
    except (ImportError, AttributeError):
        return set()
    return {value[0], value[-1]} if isinstance(value, range) else {value}


def value_of(name):
    """A constant such as `chat.inboxes.MOST_THREADS`, or a setting such as `chat.voice_seconds`."""
    owner, _, last = name.rpartition(".")
    if owner in GROUPS and last in GROUPS[owner].model_fields:
        return GROUPS[owner].model_fields[last].default
    return getattr(importlib.import_module(f"chalicelib.{owner}"), last)


def _numbers(cell):
    for minus, currency, digits, unit in _AMOUNT.findall(cell):
        amount = Decimal(digits.replace(",", "")) if digits[0].isdigit() else 1
        yield amount * (-1 if minus else 1) * (100 if currency else 1) * _UNITS.get(unit, 1)


def _fields():
    for bound in request_bounds():
        kinds = {("^[A-Za-z0-9_-]+$", 64): "Id", ("^[ -~]+$", 200): "Cursor"}
        name = kinds.get((bound.schema.get("pattern"), bound.most), bound.name)
        if bound.steps[0] == "header":
            name = bound.steps[1]
        yield name, bound.most, *({bound.least} - {0, 1})


def _routes():
    for route in ROUTES:
        if route.limit:
            yield f"rate {route.limit.name}", route.limit.calls, route.limit.seconds
        if route.body_bytes != DEFAULT_BODY_BYTES:
            yield f"{route.path.removeprefix('/api')} body", route.body_bytes


def _constants():
    package = ROOT / "chalicelib"
    for file in package.rglob("*.py"):
        module = ".".join(file.relative_to(package).with_suffix("").parts)
        # The rules of a table game or a sport are not limits on anyone's input.
        if not re.match(r"(tables|sports)\.rules\.|local\.(?!gateway)", module):
            for constant in _CONSTANT.findall(file.read_text(encoding="utf-8")):
                yield f"{module}.{constant}", value_of(f"{module}.{constant}")


def _settings():
    for group in GROUPS.keys() - set(_GAME_RULES):
        for name in filter(_SETTING.match, GROUPS[group].model_fields):
            yield f"{group}.{name}", value_of(f"{group}.{name}")


def _gateways():
    template = yaml.safe_load((ROOT / "infra/gateways.yaml").read_text())
    for name, parameter in template["Parameters"].items():
        yield name, parameter["Default"]
