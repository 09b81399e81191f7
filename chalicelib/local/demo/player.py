"""A scripted player. It has an ordinary account, and can do nothing that a person cannot."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from http.cookies import SimpleCookie

from chalicelib.local.demo.views import Duel, Me, Town
from chalicelib.local.events import HttpReply, Lambdas


class Refused(Exception):
    """The game said no, as it may when a person gets to a ghost first."""


class ApiClient:
    """Calls the public routes and keeps their cookies, as a browser does."""

    def __init__(self, lambdas: Lambdas, address: str) -> None:
        self._lambdas = lambdas
        self._address = address
        self._cookies = SimpleCookie()

    def town(self) -> Town:
        return Town.model_validate_json(self.get("/api/town"))

    def get(self, path: str) -> bytes:
        return self._request("GET", path, b"")

    def post(self, path: str, body: Mapping[str, object]) -> bytes:
        return self._request("POST", path, json.dumps(body).encode())

    def _request(self, method: str, path: str, body: bytes) -> bytes:
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self._cookies.items())
        headers = {"content-type": "application/json", "cookie": cookies}
        reply = self._lambdas.http(method, path, {}, headers, body, self._address)
        self._keep_cookies(reply)
        if reply.status >= 400:
            failure = Refused if reply.status < 500 else RuntimeError
            raise failure(f"{method} {path} answered {reply.status}: {reply.body.decode()}")
        return reply.body

    def _keep_cookies(self, reply: HttpReply) -> None:
        for name, value in reply.headers:
            if name.lower() == "set-cookie":
                self._cookies.load(value)


class ScriptedPlayer:
    def __init__(self, api: ApiClient, animal: str) -> None:
        self._api = api
        account = {
            "name": f"Scripted {animal}",
            "email": f"scripted-{secrets.token_hex(6)}@example.org",
            "password": secrets.token_urlsafe(24),
            "birth_date": "2000-01-01",
            "robot_token": "local",
        }
        self.id = Me.model_validate_json(api.post("/api/accounts", account)).id

    def me(self) -> Me:
        return Me.model_validate_json(self._api.get("/api/me"))

    def stake(self) -> None:
        self._try("/api/ghosts", {})

    def challenge(self, ghost_id: str) -> None:
        self._try("/api/duels", {"ghost": ghost_id})

    def live_duel(self) -> Duel | None:
        duel = self.me().play.duel
        return duel if duel and duel.is_live else None

    def move(self, duel: Duel, throw: str, *, throws_second: bool) -> None:
        if duel.state == "waiting":
            if duel.you == "ghost":
                self._try(f"/api/duels/{duel.id}/accept", {})
        elif duel.your_throw is None and (duel.they_threw or not throws_second):
            self._try(f"/api/duels/{duel.id}/throws", {"turn": duel.turn, "throw": throw})

    def _try(self, path: str, body: Mapping[str, object]) -> None:
        with suppress(Refused):
            self._api.post(path, body)
