import pytest


@pytest.fixture
def ada(town):
    return town.player("Ada")


@pytest.fixture
def bayo(town):
    return town.player("Bayo")
