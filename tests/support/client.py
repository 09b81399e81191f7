"""Someone calling the real app, with a cookie jar of their own."""

import json
from dataclasses import dataclass
from decimal import Decimal
from urllib.parse import parse_qs, unquote, urlsplit


def mint(amount):
    return int(Decimal(amount) * 100)


@dataclass
class Reply:
    status: int
    headers: list
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def ok(self):
        """The body of a reply that must have succeeded."""
        assert self.status < 300, self.text
        return self.json

    @property
    def code(self):
        """The code of a refusal, or None."""
        assert self.status < 500, self.text
        return self.json["error"]["code"] if self.status >= 400 else None

    def header(self, name):
        return next((value for key, value in self.headers if key.lower() == name), None)


class Client:
    def __init__(self, town, address="127.0.0.1"):
        self.town = town
        self.address = address
        self.cookies = {}

    def send(self, method, url, body=None, *, raw=None, headers=None, key=None):
        sent = {"cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        if key:
            sent["idempotency-key"] = key
        if raw is None:
            raw = b"" if body is None else json.dumps(body).encode()
        parts = urlsplit(url)
        reply = self.town.lambdas.http(
            method,
            unquote(parts.path),
            parse_qs(parts.query),
            sent | (headers or {}),
            raw,
            self.address,
        )
        for name, value in reply.headers:
            if name == "Set-Cookie":
                cookie, _, content = value.partition(";")[0].partition("=")
                self.cookies[cookie] = content
        self.town.after_request()
        return Reply(reply.status, reply.headers, reply.body.decode())

    def get(self, url, **options):
        return self.send("GET", url, **options)

    def post(self, url, body=None, **options):
        return self.send("POST", url, {} if body is None else body, **options)

    def put(self, url, body=None, **options):
        return self.send("PUT", url, {} if body is None else body, **options)

    def delete(self, url, body=None, **options):
        return self.send("DELETE", url, body, **options)
