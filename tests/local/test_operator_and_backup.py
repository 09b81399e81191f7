import asyncio
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pytest

from chalicelib.local import backups
from chalicelib.local.cloud import LocalCloud
from chalicelib.local.problem import Problem
from tests.running import PASSWORD, newtown, serving
from tests.support.enrolling import make_operator, operator_command

NOW = 1_798_200_000


def console(server, name, app):
    desk = server.visitor()
    desk.ok("POST", "/api/ops/sessions", {"name": name, "password": PASSWORD, "code": app.at(NOW)})
    return desk


def test_operators_are_made_and_removed_whether_or_not_the_city_is_running(tmp_path):
    assert "8 characters" in operator_command("root", "--data", tmp_path, password="x").stderr
    first = make_operator(tmp_path, "first")
    with serving("--testing", "--data", tmp_path) as server:
        server.set_clock(NOW)
        desk = console(server, "first", first)
        console(server, "second", make_operator(tmp_path, "second"))
        assert server.visitor().post("/_local/operators", json={}).status_code == 403

        assert operator_command("first", "--data", tmp_path, "--remove").returncode == 0
        assert desk.get("/api/ops/sessions").status_code == 401


def test_a_backup_taken_while_mint_moves_restores_to_balanced_books(tmp_path):
    city, copy, file = tmp_path / "city", tmp_path / "copy", tmp_path / "city.zip"
    app = make_operator(city)
    (city / "files/media").mkdir(parents=True)
    (city / "files/media/note.png").write_bytes(b"picture")
    with serving("--testing", "--data", city) as server:
        server.set_clock(NOW)
        ada, desk = server.player("Ada"), console(server, "root", app)
        backed_up = threading.Event()

        def keep_paying():
            order = {"amount": 1, "reason": "Busy"}
            while not backed_up.wait(0.02):
                desk.ok("POST", f"/api/ops/players/{ada.id}/corrections", order)

        payer = threading.Thread(target=keep_paying)
        payer.start()
        done = newtown("backup", file, "--data", city)
        backed_up.set()
        payer.join()
        assert done.returncode == 0, done.stderr
        assert "in use" in newtown("restore", file, "--data", city).stderr
        assert newtown("restore", file, "--data", copy).returncode == 0

    with serving("--testing", "--data", copy) as server:
        ada.address = server.address
        me = ada.ok("GET", "/api/me")
        assert (me["now"], me["mint"] > 200_00) == (NOW, True)
        assert ada.ok("GET", "/_test/audit")["balanced"]
        assert ada.get("/media/note.png").content == b"picture"


def test_a_restore_loses_nothing_that_was_there(tmp_path):
    city, file = tmp_path / "city", tmp_path / "city.zip"
    LocalCloud(city).close()
    backups.write(city, file)
    with pytest.raises(Problem, match="already exists"):
        backups.write(city, file)
    (city / "files").mkdir()
    (city / "files/newer.png").touch()

    (tmp_path / "cut.zip").write_bytes(file.read_bytes()[:200])
    zipfile.ZipFile(tmp_path / "empty.zip", "w").close()
    for bad in ("cut.zip", "empty.zip", "missing.zip"):
        with pytest.raises(Problem, match="not a whole backup"):
            backups.restore(tmp_path / bad, city)
    assert (city / "files/newer.png").exists()

    aside = backups.restore(file, city)
    assert (aside / "files/newer.png").exists()
    assert not (city / "files").exists()


def test_a_ban_closes_a_real_socket(tmp_path):
    app = make_operator(tmp_path)

    async def listen_through_a_ban(server):
        ada, desk = server.player("Ada"), console(server, "root", app)
        cookie = {"Cookie": f"newtown={ada.cookies['newtown']}"}
        async with (
            aiohttp.ClientSession(headers=cookie) as session,
            session.ws_connect(f"{server.address}/ws") as socket,
        ):
            desk.ok("POST", f"/api/ops/players/{ada.id}/ban", {"banned": True, "reason": "Spam"})
            return await socket.receive(timeout=30)

    with serving("--testing", "--data", tmp_path) as server, ThreadPoolExecutor(1) as thread:
        server.set_clock(NOW)
        # On its own thread, since the browser tests leave an event loop running on this one.
        heard = thread.submit(asyncio.run, listen_through_a_ban(server)).result()
    assert heard.type is aiohttp.WSMsgType.CLOSE
