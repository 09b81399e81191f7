"""A town in which everything happens through the routes, and every request is noted."""

import json
from dataclasses import dataclass

import pyotp

from chalicelib.core import dispatch, memo
from chalicelib.core.calls import Call
from chalicelib.core.work import transact
from chalicelib.local.enrolling import new_factors
from chalicelib.ops import access
from tests.support.client import Client, Reply
from tests.support.player import PASSWORD
from tests.support.town import Town


@dataclass(frozen=True)
class Scene:
    """Everything that a town held at one second."""

    now: int
    items: list
    files: dict
    signing_secret: str

    @classmethod
    def of(cls, town):
        cloud = town.cloud
        secret = cloud.parameters["signing_secret"]
        return cls(town.now, cloud.database.items(), dict(cloud.files.in_memory), secret)

    def restore(self, town):
        town.now = self.now
        town.cloud.database.load(self.items)
        town.cloud.files.in_memory = dict(self.files)
        town.cloud.parameters["signing_secret"] = self.signing_secret
        town.cloud.queue.take_due(float("inf"))
        memo.forget_all()


@dataclass(frozen=True)
class Visit:
    """A request that succeeded, and the town as it was just before."""

    scene: Scene
    path_values: dict
    query: dict
    headers: dict
    body: bytes
    reply: Reply

    @property
    def json(self):
        return json.loads(self.body) if self.body else None


class TouredTown(Town):
    def __init__(self, data=None):
        super().__init__(data)
        # By operation, such as "POST /api/duels/{id}/throws".
        self.visits = {}
        self._answer, self.lambdas.http = self.lambdas.http, self._note
        self._root = Client(self)
        factors = new_factors("root", PASSWORD)
        self._authenticator = pyotp.TOTP(factors.totp_secret)
        transact(lambda work: access.enrol(work, access.Enrolment(name="root", factors=factors)))

    @property
    def root(self):
        """The operator, who signs in again when their session has run out."""
        if self._root.get("/api/ops/sessions").code:
            assert self._root.post("/api/ops/sessions", self.operator_form()).ok
        return self._root

    def operator_form(self):
        return {"name": "root", "password": PASSWORD, "code": self._authenticator.at(self.now)}

    def configure(self, group, **values):
        current = group.current()
        for name, value in values.items():
            if getattr(current, name) != value:
                assert self.root.put(f"/api/ops/settings/{group.group}/{name}", {"value": value}).ok

    def set_mint(self, player, amount):
        correction = {"amount": amount - player.mint, "reason": "Opening night"}
        assert self.root.post(f"/api/ops/players/{player.id}/corrections", correction).ok

    def _note(self, method, path, query, headers, body, address):
        scene = Scene.of(self)
        reply = self._answer(method, path, query, headers, body, address)
        if reply.status < 300:
            route, path_values = dispatch.find(Call(method, path, {}))
            answer = Reply(reply.status, reply.headers, reply.body.decode())
            visit = Visit(scene, path_values, query, dict(headers), body, answer)
            self.visits.setdefault(f"{method} {route.path}", []).append(visit)
        return reply
