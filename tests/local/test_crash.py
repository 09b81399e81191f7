"""kill -9 in the middle of many duels loses nothing that a player was told had happened."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import requests

from tests.running import eventually, serving

HOUR = 1_798_200_000
PAIRS = 4
THROWS_BEFORE_THE_KILL = 60


def tie_until_the_server_dies(ghost, hunter, acknowledged):
    """Rock against rock replays for as long as the clock stands still."""
    with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
        duel = hunter.ok("POST", "/api/duels", {"ghost": ghost.id})
        duel = ghost.ok("POST", f"/api/duels/{duel['id']}/accept", {})
        while duel["state"] == "playing":
            throw = {"turn": duel["turn"], "throw": "rock"}
            for player in (ghost, hunter):
                duel = player.ok("POST", f"/api/duels/{duel['id']}/throws", throw)
                acknowledged.append((player, duel["id"], throw["turn"]))


def has_thrown(duel, turn):
    if turn <= len(duel["turns"]):
        return duel["turns"][turn - 1][duel["you"]] == "rock"
    return (duel["turn"], duel["your_throw"]) == (turn, "rock")


def test_every_acknowledged_write_is_there_after_a_kill(tmp_path):
    acknowledged = []
    with serving("--testing", "--data", tmp_path) as server, ThreadPoolExecutor(PAIRS) as threads:
        server.set_clock(HOUR)
        pairs = [(server.player(f"Ghost{n}"), server.player(f"Hunter{n}")) for n in range(PAIRS)]
        for ghost, _ in pairs:
            ghost.ok("POST", "/api/ghosts", {})
        server.set_clock(HOUR + 600)

        load = [threads.submit(tie_until_the_server_dies, *pair, acknowledged) for pair in pairs]
        try:
            eventually(lambda: len(acknowledged) >= THROWS_BEFORE_THE_KILL)
            assert not all(duelling.done() for duelling in load)
        finally:
            server.process.kill()
        for duelling in load:
            duelling.result()

    with serving("--testing", "--data", tmp_path) as server:
        for player, duel_id, turn in acknowledged:
            player.address = server.address
            assert has_thrown(player.ok("GET", f"/api/duels/{duel_id}"), turn)

        # The queue died with the process, so this also shows that the tick finds its work again.
        server.set_clock(HOUR + 3660)
        assert server.visitor().ok("GET", f"/api/rounds/{HOUR // 3600}")["settled"]
        books = server.visitor().ok("GET", "/_test/audit")
        assert books["balanced"]
        assert (
            sum(player.ok("GET", "/api/me")["mint"] for pair in pairs for player in pair)
            == (books["held"])
        )
