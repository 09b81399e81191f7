"""The parts of the distribution that follow from the app: its routes and its security headers."""

import re
from fnmatch import fnmatchcase
from typing import Any

from chalicelib.core.headers import SECURITY_HEADERS
from chalicelib.local.problem import Problem

Json = dict[str, Any]

_PUBLIC = "/api/public/*"


def complete(resources: Json, openapi: Json) -> None:
    config = resources["Distribution"]["Properties"]["DistributionConfig"]
    *others, public, private = config["CacheBehaviors"]
    shared, exceptions = path_patterns(openapi)
    config["CacheBehaviors"] = [
        *others,
        *(private | {"PathPattern": pattern} for pattern in exceptions),
        *(public | {"PathPattern": pattern} for pattern in shared),
        private,
    ]
    _add_security_headers(resources["SecurityHeaders"]["Properties"]["ResponseHeadersPolicyConfig"])


def path_patterns(openapi: Json) -> tuple[list[str], list[str]]:
    """Patterns for the public routes, and for the private ones that those would also catch.

    CloudFront chooses by path alone, and its `*` runs on past a slash.
    """
    public: set[str] = set()
    private: set[str] = set()
    for path, operations in openapi["paths"].items():
        pattern = re.sub(r"{\w+}", "*", path)
        for operation in operations.values():
            (public if "x-cache-seconds" in operation else private).add(pattern)

    shared = [_PUBLIC, *sorted(each for each in public if not fnmatchcase(each, _PUBLIC))]
    exceptions = sorted(each for each in private if _is_caught(each, shared))
    for pattern in sorted(public):
        if _is_caught(pattern, exceptions):
            raise Problem(
                f"CloudFront cannot tell the public route {pattern} from a private one. "
                "Move it under /api/public/."
            )
    return shared, exceptions


def _is_caught(route: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(route, pattern) for pattern in patterns)


def _add_security_headers(policy: Json) -> None:
    """CloudFront has a setting for each header that it knows, and refuses those as custom ones."""
    headers = dict(SECURITY_HEADERS)
    # Its only value is "nosniff".
    del headers["X-Content-Type-Options"]
    known = {
        "ContentTypeOptions": {},
        "ContentSecurityPolicy": {"ContentSecurityPolicy": headers.pop("Content-Security-Policy")},
        "FrameOptions": {"FrameOption": headers.pop("X-Frame-Options")},
        "ReferrerPolicy": {"ReferrerPolicy": headers.pop("Referrer-Policy")},
    }
    for name, setting in known.items():
        policy["SecurityHeadersConfig"][name] = {**setting, "Override": True}
    custom = [{"Header": name, "Value": text, "Override": True} for name, text in headers.items()]
    policy["CustomHeadersConfig"] = {"Items": custom}
