"""A signed-in player, who acts only through the public API."""

import itertools
import json

from tests.support.client import Client

PASSWORD = "kettle marble orbit 47"
_numbers = itertools.count(1)


def sign_up_form(name, **changes):
    return {
        "email": f"player{next(_numbers)}@example.org",
        "password": PASSWORD,
        "name": name,
        "birth_date": "1990-05-17",
        "robot_token": "local",
    } | changes


class Player(Client):
    def __init__(self, town, name, **changes):
        super().__init__(town)
        form = sign_up_form(name, **changes)
        self.name, self.email = name, form["email"]
        self.id = self.post("/api/accounts", form).ok["id"]

    @property
    def me(self):
        return self.get("/api/me").ok

    @property
    def mint(self):
        return self.me["mint"]

    @property
    def history(self):
        """Each line of the wallet's history as (text, amount), oldest first."""
        entries = self.get("/api/wallet/history").ok["entries"]
        return [
            (line["text"], line["amount"]) for entry in entries[::-1] for line in entry["lines"]
        ]

    def connect(self, connection_id=None):
        """Open a socket, and return the list that its messages arrive in."""
        connection_id = connection_id or f"socket{next(_numbers)}"
        heard = []
        cookie = f"newtown={self.cookies['newtown']}"
        assert self.town.lambdas.connect(connection_id, {"cookie": cookie})
        self.town.cloud.sockets.attach(connection_id, lambda data: heard.append(json.loads(data)))
        return heard

    def stake(self):
        return self.post("/api/ghosts")

    def challenge(self, ghost):
        """Start a duel, waiting for the hunt first if need be."""
        self.town.start_hunt()
        return self.post("/api/duels", {"ghost": ghost.id}).ok["id"]

    def duel(self, duel_id):
        return self.get(f"/api/duels/{duel_id}").ok

    def accept(self, duel_id):
        return self.post(f"/api/duels/{duel_id}/accept")

    def throw(self, duel_id, turn, hand):
        return self.post(f"/api/duels/{duel_id}/throws", {"turn": turn, "throw": hand})

    def beat(self, ghost):
        return self._play_out(ghost, mine="paper", theirs="rock")

    def lose_to(self, ghost):
        return self._play_out(ghost, mine="rock", theirs="paper")

    def _play_out(self, ghost, mine, theirs):
        """A whole duel, and the cooldown after it."""
        duel_id = self.challenge(ghost)
        assert ghost.accept(duel_id).ok
        for turn in (1, 2):
            assert self.throw(duel_id, turn, mine).ok
            assert ghost.throw(duel_id, turn, theirs).ok
        self.town.wait(seconds=30)
        return duel_id
