"""The gateway in front of the real app, on the real clock."""

import http.client
import re

import pytest

from chalicelib.core.headers import SECURITY_HEADERS
from tests.running import eventually, serving


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("city")


@pytest.fixture(scope="module")
def server(folder):
    with serving("--data", folder) as running:
        yield running


@pytest.fixture
def visitor(server):
    return server.visitor()


def error_of(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_every_page_is_the_client(visitor):
    home = visitor.get("/")
    assert home.headers["Content-Type"] == "text/html; charset=utf-8"
    assert home.headers["Cache-Control"] == "no-cache"
    assert visitor.get("/lite").text == visitor.get("/games/chess").text == home.text


def test_assets_are_compressed_and_kept_for_good(visitor):
    script = re.search(r'src="(/assets/[^"]+\.js)"', visitor.get("/").text)[1]
    compressed = visitor.get(script)
    plain = visitor.get(script, headers={"Accept-Encoding": "identity"})
    assert "immutable" in compressed.headers["Cache-Control"]
    assert compressed.content == plain.content
    assert int(compressed.headers["Content-Length"]) < int(plain.headers["Content-Length"])


@pytest.mark.parametrize(
    "path",
    [
        "/assets/gone.js",
        "/assets/gone",
        "/missing.png",
        "/.built-from",
        "/../cli.py",
        "/assets/..%2f..%2fcli.py",
        "/assets/%00.js",
        f"/{'x' * 300}.js",
        "/media/..%2f..%2fsecrets.json",
        "/_test/audit",
        "/_demo/skip",
        "/api/nothing",
    ],
)
def test_what_is_not_there_or_not_public_is_a_404(server, path):
    # requests would tidy the path before sending it.
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path)
    assert connection.getresponse().status == 404


def test_media_is_served_but_the_rest_of_the_bucket_is_not(visitor, folder):
    (folder / "files/media").mkdir(parents=True)
    (folder / "files/media/sign.png").write_bytes(b"picture")
    (folder / "files/private.png").write_bytes(b"secret")
    reply = visitor.get("/media/sign.png")
    assert (reply.content, reply.headers["Content-Type"]) == (b"picture", "image/png")
    assert visitor.get("/media/..%2fprivate.png").status_code == 404


@pytest.mark.parametrize("path", ["/", "/api/health", "/_local/outbox", "/missing.png"])
def test_every_reply_has_the_security_headers(visitor, path):
    headers = visitor.get(path).headers
    assert {name: headers.get(name) for name in SECURITY_HEADERS} == SECURITY_HEADERS


@pytest.mark.parametrize("host", ["example.org", "localhost.example.org", "127.0.0.1@example.org"])
def test_another_sites_name_for_this_port_is_refused(visitor, host):
    assert error_of(visitor.get("/_local/outbox", headers={"Host": host})) == (403, "foreign_host")


def test_localhost_may_write_but_another_origin_may_not(server, visitor):
    def look_up(origin):
        headers = {"Host": f"localhost:{server.port}", "Origin": origin}
        return visitor.post(
            "/api/accounts/lookup", json={"email": "a@example.org"}, headers=headers
        )

    assert look_up(f"http://localhost:{server.port}").status_code == 200
    assert look_up("http://localhost:1").status_code == 403


def test_a_body_past_six_megabytes_gets_a_json_413(visitor):
    reply = visitor.post("/api/accounts", data=b" " * (6 * 1024 * 1024 + 1))
    assert error_of(reply) == (413, "too_large")
    assert "6 MB" in reply.json()["error"]["message"]


def test_a_body_that_only_claims_to_be_compressed_gets_a_400(visitor):
    reply = visitor.post("/api/accounts", data=b"\xff\xfe", headers={"Content-Encoding": "gzip"})
    assert error_of(reply) == (400, "bad_json")


def test_the_town_comes_from_the_cache(visitor):
    aged = eventually(lambda: int(visitor.get("/api/town").headers["Age"]))
    assert aged >= 1


def test_a_wallet_never_does(server):
    ada, bayo = server.player("Ada"), server.player("Bayo")
    names = [player.ok("GET", "/api/me")["name"] for player in (ada, bayo, ada)]
    assert names == ["Ada", "Bayo", "Ada"]
    assert server.visitor().get("/api/me").status_code == 401


def test_an_emailed_code_appears_in_the_outbox(server, visitor):
    server.player("Chidi")
    visitor.ok("POST", "/api/password-codes", {"email": "chidi@example.org"})
    assert eventually(
        lambda: re.search(r"chidi@.*\b\d{6}\b", visitor.get("/_local/outbox").text, re.S)
    )
