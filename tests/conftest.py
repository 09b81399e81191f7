import os
from functools import cache
from random import Random

import pytest
from hypothesis import settings

from chalicelib.accounts import passwords
from chalicelib.core import chance
from tests.support.town import Town

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# Hashing is two thirds of a sign-up, and most tests' players share one password.
_hashed_once = cache(passwords.hashed)


@pytest.fixture
def town(monkeypatch, request):
    """The whole server in memory, at the start of a round's join window."""
    monkeypatch.setenv("NEWTOWN_TESTING", "1")
    monkeypatch.setattr(passwords, "hashed", _hashed_once)
    usual_dice = chance.dice()
    chance.use(Random(f"{os.environ.get('NEWTOWN_SEED', '1')} {request.node.nodeid}"))
    town = Town()
    yield town
    town.close()
    chance.use(usual_dice)


@pytest.fixture(autouse=True)
def _no_real_aws(monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "testing")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "testing")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


@pytest.fixture(autouse=True)
def _no_real_stripe(monkeypatch):
    monkeypatch.delenv("STRIPE_SECRET_KEY", raising=False)
