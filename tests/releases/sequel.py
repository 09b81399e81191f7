"""Requests that finish what the tour left in progress, written down for later releases to repeat.

They are kept as data, so that they stay the requests of the release that made them.
"""

import hashlib

from chalicelib.core import media
from chalicelib.ledger.audit import audit
from tests.support.client import Client
from tests.support.player import PASSWORD
from tests.tour.evening import plain_reads
from tests.tour.games import move_form
from tests.tour.people import emailed_code

# In what is expected of a reply: whatever this release answered.
SAME = object()


def pick(reply, path):
    """The value at a path such as `bets.0.payout`."""
    for step in path.split("."):
        reply = reply[int(step)] if isinstance(reply, list) else reply[step]
    return reply


class Sequel:
    def __init__(self, cast, ends):
        self.cast, self.ends, self.town = cast, ends, cast.town
        self.steps = []

    def write(self):
        books = audit()
        opening = {
            "books": {"minted": books.minted, "burned": books.burned, "held": books.held},
            "files": self._public_files(),
        }
        self._look_around()
        self._finish_the_duel()
        self._finish_the_tables()
        self._sign_in()
        self._finish_the_rest()
        self._end_the_hour()
        return opening | {"steps": self.steps}

    def _ask(self, who, request, body=None, key=None, **expected):
        """Names in `expected` are paths, with __ for the dots."""
        method, url = request.split()
        step = {"at": self.town.now, "cookies": dict(who.cookies), "method": method, "url": url}
        reply = who.send(method, url, body, key=key)
        assert reply.status < 300, f"{request}: {reply.text}"
        paths = {name.replace("__", "."): value for name, value in expected.items()}
        got = {path: pick(reply.json, path) for path in paths}
        assert all(value in (SAME, got[path]) for path, value in paths.items()), (request, got)
        self.steps.append(step | {"body": body, "key": key, "status": reply.status, "holds": got})

    def _public_files(self):
        ads = self.town.visitor.get("/api/billboards").ok["ads"]
        urls = [ad["picture_url"] for ad in ads] + [self.ends.voice_notes[0]["voice"]["url"]]
        return {url: hashlib.sha256(media.read(url[1:]).data).hexdigest() for url in urls}

    def _look_around(self):
        ask, ada, visitor = self._ask, self.cast.ada, self.town.visitor
        for player in self.cast.players:
            standing = dict.fromkeys(("mint", "credits", "level", "xp"), SAME)
            ask(player, "GET /api/me", id=player.id, name=player.name, **standing)
        for reader, path in plain_reads(self.cast):
            ask(reader, f"GET {path}")
        ask(ada, "GET /api/wallet", pots__0__name="Rent", pots__0__amount=40_00)
        ask(ada, "GET /api/avatar", avatar__outfit=SAME)
        ask(ada, "GET /api/friends", friends__0__name=self.cast.bayo.name)
        ask(self.cast.bayo, "GET /api/houses/mine", plan__design__sign="Ilé Báyọ̀")
        ask(ada, f"GET /api/chat/messages/{self.ends.voice_notes[1]['id']}/audio", audio=SAME)
        ask(ada, f"GET /api/chat/private/{self.cast.bayo.id}", messages__0__text=SAME)
        ask(visitor, "GET /api/public/games/archery/replay", score=SAME, inputs__0=SAME)
        ask(visitor, "GET /api/public/table-games/blackjack/replay", seats=SAME)
        ask(visitor, "GET /api/public/street/all-lives/score", rows__0__score=SAME)
        ask(ada, "POST /api/gifts", self.ends.gift, key="sent-twice")
        ask(ada, "GET /api/me", mint=self.steps[0]["holds"]["mint"])

    def _finish_the_duel(self):
        hunter, ghost = self.cast.bayo, self.cast.chai
        throws = f"POST /api/duels/{self.ends.duel}/throws"
        self._ask(ghost, throws, {"turn": 1, "throw": "rock"}, turn=2)
        self._ask(ghost, throws, {"turn": 2, "throw": "rock"})
        won = {"state": "done", "winner": "hunter", "gain": SAME}
        self._ask(hunter, throws, {"turn": 2, "throw": "paper"}, **won)

    def _finish_the_tables(self):
        for player, table in self.ends.tables:
            path, number = f"/api/tables/{table['id']}", table["frame"]["number"]
            self._ask(player, f"GET {path}", moves=table["moves"], frame__number=number)
            self._ask(player, f"POST {path}/moves", move_form(table), frame__number=number + 1)
            if not player.get(path).ok["outcome"]:
                self._ask(player, f"POST {path}/resign", {}, status=SAME)

    def _sign_in(self):
        town, cast = self.town, self.cast
        town.wait(minutes=1)
        for player in (cast.ada, cast.bayo, cast.chai):
            form = {"email": player.email, "password": PASSWORD}
            self._ask(Client(town), "POST /api/sessions", form, id=player.id)
        email = cast.kavya.email
        reset = {"email": email, "password": PASSWORD + "!", "code": emailed_code(town, email)}
        self._ask(Client(town), "POST /api/password-resets", reset)
        self._ask(Client(town), "POST /api/ops/sessions", town.operator_form())
        self._ask(Client(town), "POST /api/advertiser/links", {"token": cast.shop.token})

    def _finish_the_rest(self):
        ask, ends, visitor = self._ask, self.ends, self.town.visitor
        ada, bayo = self.cast.ada, self.cast.bayo
        paid = {"order__state": "paid", "ad__status": "live"}
        ask(visitor, f"POST /api/ad-orders/{ends.order}/checks", {}, **paid)
        ad = self.cast.shop.get("/api/advertiser/ads").ok["ads"][-1]["id"]
        ask(bayo, f"POST /api/ads/{ad}/taps", {}, reward=5_00)
        self.town.wait(minutes=3)
        ask(bayo, f"POST /api/runs/{ends.run}/finish", {"inputs": ends.inputs}, score=SAME)
        life = {"line__name": "Noi", "line__facts__ending": SAME, "line__facts__days": SAME}
        ask(visitor, f"POST /api/street/lives/{ends.life}/finish", {"moves": ends.moves}, **life)
        ask(ada, "POST /api/job/pay", {}, shift__paid_minutes=4)
        ask(ada, "GET /api/me", pursuits__questing__quest__id="matchmaker")
        ask(ada, f"PUT /api/friends/{self.cast.chai.id}", {})
        ask(ada, "GET /api/me", pursuits__questing__quest=None)

    def _end_the_hour(self):
        town, played = self.town, self.town.round
        town.end_hour()
        self._ask(town.visitor, f"GET /api/rounds/{played}", settled=True, void=False)
        self._ask(self.cast.chai, f"GET /api/results/{played}", losses=1, stake_back=66_67)
        won = {"bets__0__match": self.ends.match.id, "bets__0__payout": 67_50}
        self._ask(self.cast.ada, "GET /api/sport/me", **won)
        # The stake that the operator raised during the last hour.
        self._ask(self.cast.ada, "POST /api/ghosts", {}, play__stake_left=120_00)
