import pytest

from chalicelib.sports import matches
from chalicelib.sports.rules.fixtures import Fixture


class Match:
    """A sport's next match, and the result that only the server should know."""

    def __init__(self, town, sport="football"):
        self.town = town
        listing = next(each for each in self.board["sports"] if each["id"] == sport)
        self.fixture = Fixture.parse(listing["next"]["id"])
        self.id = self.fixture.id
        self.report = matches.report(self.fixture)
        self.winner = self.report.winner
        self.loser = "away" if self.winner == "home" else "home"

    @property
    def board(self):
        return self.town.visitor.get("/api/public/sport").ok

    def bet(self, player, pick, amount):
        return player.post(f"/api/sport/matches/{self.id}/bets", {"pick": pick, "amount": amount})

    def ticket(self, player):
        return player.post(f"/api/sport/matches/{self.id}/tickets")

    def watch(self, key):
        return self.town.visitor.get(f"/api/public/sport/matches/{self.id}/broadcast/{key}")

    def start(self, seconds_in=0):
        self.town.wait(seconds=self.fixture.starts_at + seconds_in - self.town.now)

    def pay(self):
        self.town.wait(seconds=self.fixture.pays_at - self.town.now)


@pytest.fixture
def next_match(town):
    return lambda sport="football": Match(town, sport)


@pytest.fixture
def match(next_match):
    return next_match()
