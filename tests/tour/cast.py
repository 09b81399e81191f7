from tests.ads.shop import Shop
from tests.pursuits.doer import Doer


class Cast(Doer):
    """Ada, who does most things, the people around her, and a shop that advertises."""

    def __init__(self, town, provider):
        super().__init__(town)
        self.ada, self.bayo = self.player, self.rich("Báyọ̀")
        self.chai, self.kavya = self.rich("สมชาย"), self.rich("काव्य")
        self._partner = self.bayo
        self.extras = {each.id: each for each in (self.bayo, self.chai, self.kavya)}
        self.shop = Shop(town, provider)

    @property
    def players(self):
        return [self.ada, *self.extras.values()]


def done(reply):
    """The body of a reply that must have succeeded, even if that body is empty."""
    assert reply.status < 300, reply.text
    return reply.json if "json" in reply.header("content-type") else reply.text
