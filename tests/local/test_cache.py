import asyncio

import pytest

from chalicelib.local.events import HttpReply
from chalicelib.local.gateway.cache import SharedCache

PUBLIC = [("Cache-Control", "public, max-age=0, s-maxage=3")]
PRIVATE = [("Cache-Control", "no-store")]
ADA, BAYO = {"cookie": "ada"}, {"cookie": "bayo"}


class CachedApp:
    """An app that answers with the cookie it was sent, behind a cache with a clock of ours."""

    def __init__(self, headers, status=200, capacity=512):
        self.headers, self.status = headers, status
        self.now = 0.0
        self.calls = 0
        self.cache = SharedCache(capacity, lambda: self.now)

    async def answer(self, headers):
        self.calls += 1
        await asyncio.sleep(0)
        return HttpReply(self.status, self.headers, headers.get("cookie", "nobody").encode())

    def get(self, headers=None, address="/api/town"):
        return asyncio.run(self.cache.get(address, headers or {}, self.answer))

    def get_together(self, requests):
        async def together():
            gets = (self.cache.get("/api/town", headers, self.answer) for headers in requests)
            return await asyncio.gather(*gets)

        return asyncio.run(together())


def test_a_public_reply_is_shared_with_its_age_until_it_expires():
    app = CachedApp(PUBLIC)
    app.get()
    app.now = 2.5
    assert ("Age", "2") in app.get().headers
    assert app.calls == 1
    app.now = 3
    assert ("Age", "0") in app.get().headers
    assert app.calls == 2


def test_watchers_who_miss_together_cost_one_call():
    app = CachedApp(PUBLIC)
    assert len(app.get_together([{}] * 100)) == 100
    assert app.calls == 1


def test_a_reply_made_with_a_cookie_reaches_nobody_else_even_if_it_says_public():
    app = CachedApp(PUBLIC)
    app.get(ADA)
    replies = app.get_together([BAYO, {}, ADA])
    assert [reply.body for reply in replies] == [b"nobody"] * 3
    assert app.calls == 2


def test_private_replies_go_to_their_own_callers():
    replies = CachedApp(PRIVATE).get_together([{}, ADA, BAYO, {}])
    assert [reply.body for reply in replies] == [b"nobody", b"ada", b"bayo", b"nobody"]


def test_an_address_that_stops_being_public_gets_its_cookies_back():
    app = CachedApp(PUBLIC)
    app.get()
    app.now, app.headers = 5, PRIVATE
    assert app.get(ADA).body == b"ada"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ([], 200),
        ([("Cache-Control", "max-age=60")], 200),
        ([("Cache-Control", "public, no-store, max-age=60")], 200),
        ([("Cache-Control", "public, max-age=soon")], 200),
        ([*PUBLIC, ("Set-Cookie", "session=1")], 200),
        (PUBLIC, 500),
    ],
)
def test_what_is_not_plainly_public_is_asked_for_again(headers, status):
    app = CachedApp(headers, status)
    app.get()
    app.get()
    assert app.calls == 2


def test_a_full_cache_drops_what_was_used_longest_ago():
    app = CachedApp(PUBLIC, capacity=2)
    for address in ("/a", "/b", "/a", "/c", "/a"):
        app.get(address=address)
    assert app.calls == 3
    app.get(address="/b")
    assert app.calls == 4


def test_a_failed_call_does_not_jam_its_address():
    app = CachedApp(PUBLIC)

    async def fail(_):
        raise RuntimeError("down")

    with pytest.raises(RuntimeError, match="down"):
        asyncio.run(app.cache.get("/api/town", {}, fail))
    assert app.get().status == 200
