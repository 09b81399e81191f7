"""What the server needs to know of the client's content, read from the one source."""

from functools import cache

from chalicelib.core import bundles, errors

BUNDLE = "streetlife"


@cache
def city_ids() -> frozenset[str]:
    return frozenset(bundles.call(BUNDLE, "cityIds"))


@cache
def ending_titles() -> dict[str, dict[str, str]]:
    """By ending, then by language."""
    return dict(bundles.call(BUNDLE, "endingTitles"))


def require_city(city: str) -> None:
    if city not in city_ids():
        raise errors.not_found("city")
