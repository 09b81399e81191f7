"""An install outside the checkout holds the whole game. `newtown check --full` runs these."""

import re
import subprocess
import sys

import pytest

from chalicelib.local.client import ROOT
from tests.running import serving

HOUR = 1_798_200_000


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def from_a_wheel(folder):
    # uv builds the wheel from the source archive, where there is no built client to fall back on.
    run("uv", "build", "--out-dir", folder / "dist", cwd=ROOT)
    (wheel,) = (folder / "dist").glob("*.whl")
    return wheel


def from_git(_):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_an_install_serves_a_playable_game(tmp_path, source):
    run("uv", "venv", "--python", sys.executable, "venv", cwd=tmp_path)
    run("uv", "pip", "install", "--python", "venv", source(tmp_path), cwd=tmp_path)

    with serving("--testing", command=[tmp_path / "venv/bin/newtown"], cwd=tmp_path) as server:
        visitor = server.visitor()
        assets = re.findall(r'"(/assets/[^"]+)"', visitor.get("/lite").text)
        assert assets
        assert all(visitor.get(path).ok for path in [*assets, "/_local/style.css"])

        server.set_clock(HOUR)
        ada, bayo = server.player("Ada"), server.player("Bayo")
        ada.ok("POST", "/api/ghosts", {})
        server.set_clock(HOUR + 600)
        duel = bayo.ok("POST", "/api/duels", {"ghost": ada.id})
        duel = ada.ok("POST", f"/api/duels/{duel['id']}/accept", {})
        while duel["state"] == "playing":
            throws, turn = f"/api/duels/{duel['id']}/throws", duel["turn"]
            ada.ok("POST", throws, {"turn": turn, "throw": "rock"})
            duel = bayo.ok("POST", throws, {"turn": turn, "throw": "paper"})
        assert duel["winner"] == "hunter"
        assert visitor.ok("GET", "/_test/audit")["balanced"]
    assert (tmp_path / ".newtown/table.sqlite").is_file()
