"""Typed routes. A view's annotations say what it needs, and make the OpenAPI document.

    @route("POST", "/api/duels/{id}/throws")
    def throw(work: Work, player: SignedIn, id: Id, body: NewThrow) -> Duel: ...

`work`, `call`, `body` and `query` are known by name, path parameters by theirs, and the caller by
the `Guard` in its annotation.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, TypeVar, get_args, get_type_hints

from chalicelib.core.calls import Call
from chalicelib.core.limits import Limit
from chalicelib.core.work import Work

View = TypeVar("View", bound=Callable[..., Any])

DEFAULT_BODY_BYTES = 16 * 1024


class Caller(Protocol):
    @property
    def id(self) -> str: ...


@dataclass(frozen=True)
class Guard:
    """How a kind of caller is recognised. Its cookie reads `<caller id>.<secret>`."""

    name: str
    cookie: str
    identify: Callable[[Work, Call], Caller | None]
    required: bool = True

    def claimed_id(self, call: Call) -> str:
        return (call.cookie(self.cookie) or "").partition(".")[0]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    view: Callable[..., Any]
    status: int = 200
    # Above zero, the route is public: CloudFront strips cookies and shares the reply this long.
    cache_seconds: int = 0
    limit: Limit | None = None
    body_bytes: int = DEFAULT_BODY_BYTES
    # A POST that only asks a question has no first reply worth keeping.
    stores_nothing: bool = False
    # The view ends its caller's session, so a repeat is known by the cookie that it still carries.
    signs_out: bool = False
    # Runs when a repeat is answered from its receipt, to set the cookies that a receipt omits.
    on_repeat: Callable[[Work, Call, Any], object] | None = None

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.view, include_extras=True)

    @cached_property
    def segments(self) -> list[str]:
        return self.path.split("/")

    @cached_property
    def path_names(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)

    @cached_property
    def guarded(self) -> tuple[str, Guard] | None:
        """The parameter that receives the caller, and its guard."""
        for name, hint in self.hints.items():
            for extra in get_args(hint):
                if isinstance(extra, Guard):
                    return name, extra
        return None

    @property
    def is_write(self) -> bool:
        return self.method != "GET"

    def match(self, segments: list[str]) -> dict[str, str] | None:
        if len(segments) != len(self.segments):
            return None
        found = {}
        for pattern, segment in zip(self.segments, segments, strict=True):
            if pattern.startswith("{"):
                found[pattern[1:-1]] = segment
            elif pattern != segment:
                return None
        return found


ROUTES: list[Route] = []
_by_start: dict[tuple[str, ...], list[Route]] = defaultdict(list)


def candidates(segments: list[str]) -> list[Route]:
    """The few routes that begin as a path does."""
    return _by_start.get(tuple(segments[:3]), [])


def route(method: str, path: str, **options: Any) -> Callable[[View], View]:
    """Add a view to the API. The options are the fields of `Route`."""

    def add(view: View) -> View:
        new = Route(method, path, view, **options)
        alike = _by_start[tuple(new.segments[:3])]
        if any((known.method, known.path) == (method, path) for known in alike):
            raise ValueError(f"{method} {path} is declared twice")
        if "{" in "".join(new.segments[:3]):
            raise ValueError(f"{path} must begin with two fixed segments")
        ROUTES.append(new)
        alike.append(new)
        return view

    return add
