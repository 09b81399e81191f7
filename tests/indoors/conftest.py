import pytest

from chalicelib.core import activities
from tests.places.going import go_into


@pytest.fixture
def clubbers(town):
    players = town.player("Ada"), town.player("Bayo")
    for player in players:
        go_into(player, "club")
    return players


@pytest.fixture
def deeds(clubbers, monkeypatch):
    """What is recorded once both are in the club."""
    heard = []

    def listen(work, activity):
        heard.append((activity.deed, activity.subject, activity.other))

    monkeypatch.setattr(activities, "_listeners", [listen])
    return heard
