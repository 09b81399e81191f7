import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.running import newtown, serving


def assert_refused(done, reason):
    assert done.returncode == 1
    assert reason in done.stderr
    assert "Traceback" not in done.stderr


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(newtown("serve", "--port", port, "--data", tmp_path), f"{port} is in use")


def test_a_data_folder_in_use_is_named_and_its_server_carries_on(tmp_path):
    with serving("--data", tmp_path) as first:
        assert_refused(newtown("serve", "--port", 0, "--data", tmp_path), f"{tmp_path} is in use")
        assert first.visitor().get("/api/health").ok


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    assert_refused(newtown("serve", "--port", 0, "--data", tmp_path / "file"), "Cannot keep data")


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("audit",)], ids=["serve", "audit"])
def test_a_damaged_table_is_named_and_left_alone(tmp_path, command):
    table = tmp_path / "table.sqlite"
    table.write_text("not a database " * 100)
    assert_refused(newtown(*command, "--data", tmp_path), f"Cannot read {table}")
    assert table.read_text() == "not a database " * 100


def test_the_demo_keeps_out_of_a_real_city(tmp_path):
    assert_refused(newtown("serve", "--demo", "--data", tmp_path), "throw-away data")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_server_cleanly(tmp_path, stop):
    with serving("--data", tmp_path) as server:
        server.player("Ada")
        server.process.send_signal(stop)
        assert server.process.wait(timeout=20) == 0
        assert server.log.read_text().endswith("Press Ctrl+C to stop.\nNewtown has stopped.\n")


def test_the_audit_does_not_pass_a_folder_with_no_city(tmp_path):
    assert_refused(newtown("audit", "--data", tmp_path), "no city")


def test_the_audit_passes_a_running_city_and_fails_one_with_a_changed_balance(tmp_path):
    with serving("--testing", "--data", tmp_path) as server:
        server.player("Ada")
        honest = newtown("audit", "--data", tmp_path)
    assert honest.returncode == 0
    assert "200.00" in honest.stdout

    with closing(sqlite3.connect(tmp_path / "table.sqlite")) as table, table:
        forged = table.execute(
            "UPDATE items SET item = json_set(item, '$.amount.N', '99999') "
            "WHERE pk LIKE 'account#wallet/%' AND sk = 'balance'"
        )
        assert forged.rowcount > 0
    dishonest = newtown("audit", "--data", tmp_path)
    assert dishonest.returncode == 1
    assert "The books are off." in dishonest.stdout
