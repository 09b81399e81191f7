import pytest

from tests.ads.providers import Stripe
from tests.ads.shop import OPERATOR_EMAIL, Shop
from tests.support.web import web_service


@pytest.fixture
def provider(request, town):
    """Stripe, unless the test is parametrised with another."""
    provider = getattr(request, "param", Stripe)(town)
    town.set_parameters(operator_email=OPERATOR_EMAIL)
    with web_service(provider.answer) as address:
        provider.connect(address)
        yield provider


@pytest.fixture
def shop(town, provider):
    return Shop(town, provider)
