"""Events that the provider really signed, with each field in turn made odd or left out."""

import json

import pytest

from tests.ads.providers import Paystack, Stripe
from tests.ads.shop import showing

_MISSING = object()
ODD = [_MISSING, None, "", "x" * 5000, "#\0\ud800", -1, 10**40, 1.5, True, [], {"id": {}}]


def variants(value):
    yield from ODD
    if isinstance(value, dict):
        for name, field in value.items():
            for odd in variants(field):
                changed = value | {name: odd}
                yield {key: each for key, each in changed.items() if each is not _MISSING}


@pytest.mark.parametrize("provider", [Stripe, Paystack], indirect=True)
@pytest.mark.parametrize("kind", ["success", "refund", "dispute"])
def test_no_signed_event_crashes_the_server_or_funds_an_unpaid_ad(town, shop, provider, kind):
    order = shop.book()
    if kind != "success":
        shop.pay(order)
    event = json.loads(getattr(provider, kind)(order.checkout))
    bodies = [json.dumps(odd).encode() for odd in variants(event) if odd is not _MISSING]

    crashes = [body[:200] for body in bodies if provider.deliver(body).status >= 500]

    assert crashes == []
    assert showing(town) == []
