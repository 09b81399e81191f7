import asyncio
import time

import aiohttp
import pytest

from tests.running import serving

HOUR = 1_798_200_000


@pytest.fixture
def server(tmp_path):
    with serving("--testing", "--data", tmp_path) as running:
        yield running


def move_clock(server, now, **options):
    return server.visitor().post("/_test/clock", json={"now": now}, **options)


def test_the_clock_starts_anywhere_goes_only_forward_and_survives_a_restart(tmp_path):
    long_ago = 1_000_000_000
    with serving("--testing", "--data", tmp_path) as server:
        server.set_clock(long_ago)
        server.set_clock(long_ago)
        assert move_clock(server, long_ago - 1).status_code == 409
        for wrong in (None, "1798200000", 1.5, True, -1, HOUR * 1000):
            assert move_clock(server, wrong).json()["error"]["code"] == "bad_time"
        assert move_clock(server, HOUR, headers={"Origin": "http://localhost:1"}).status_code == 403
    with serving("--testing", "--data", tmp_path) as server:
        assert server.visitor().ok("GET", "/api/town")["now"] == long_ago


def test_a_city_with_players_cannot_be_moved_into_the_past(server):
    server.player("Ada")
    assert move_clock(server, int(time.time()) - 3600).status_code == 409


def test_one_jump_of_a_year_settles_the_game_that_was_open(server):
    server.set_clock(HOUR)
    ada = server.player("Ada")
    ada.ok("POST", "/api/ghosts", {})
    town = server.visitor().ok("GET", "/api/town")
    assert [ghost["name"] for ghost in town["ghosts"]] == ["Ada"]

    server.set_clock(HOUR + 365 * 86_400)
    assert server.visitor().ok("GET", f"/api/rounds/{town['round']}")["settled"]
    books = server.visitor().ok("GET", "/_test/audit")
    assert books["balanced"]
    assert books["held"] == books["minted"] - books["burned"] > 0


def test_follow_up_work_is_done_before_the_next_answer(server):
    server.player("Ada").ok("POST", "/api/password-codes", {"email": "ada@example.org"})
    mails = server.visitor().ok("GET", "/_test/outbox")["mails"]
    assert mails[-1]["to"] == "ada@example.org"


def test_a_socket_needs_a_sign_in_hears_a_challenge_and_is_closed_at_shutdown(server):
    server.set_clock(HOUR)
    ada, bayo = server.player("Ada"), server.player("Bayo")
    ada.ok("POST", "/api/ghosts", {})
    server.set_clock(HOUR + 600)
    cookie = "; ".join(f"{name}={value}" for name, value in ada.cookies.items())

    async def listen():
        async with aiohttp.ClientSession(server.address) as session, asyncio.timeout(30):
            for headers in ({}, {"Cookie": cookie, "Origin": "http://localhost:1"}):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await session.ws_connect("/ws", headers=headers)

            socket = await session.ws_connect("/ws", headers={"Cookie": cookie})
            await socket.send_str("ping")
            duel = bayo.ok("POST", "/api/duels", {"ghost": ada.id})
            while (push := await socket.receive_json())["type"] != "duel":
                pass
            assert (push["data"]["id"], push["data"]["you"]) == (duel["id"], "ghost")

            server.process.terminate()
            async for _ in socket:
                pass
            assert socket.close_code == aiohttp.WSCloseCode.GOING_AWAY

    asyncio.run(listen())
    assert server.process.wait(timeout=20) == 0
