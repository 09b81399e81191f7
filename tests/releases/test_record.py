import subprocess

import pytest

from chalicelib.core import memo, storage_format
from tests.releases.record import refusal


@pytest.fixture
def fixtures(tmp_path):
    for number in (1, 2):
        (tmp_path / f"release-{number}").mkdir()
        (tmp_path / f"release-{number}/openapi.json").write_text("{}")
    return tmp_path


def test_only_the_next_release_is_recorded_unasked(fixtures):
    allowed = [number for number in range(6) if not refusal(number, False, fixtures)]
    assert allowed == [3]


def test_the_newest_can_be_redone_until_it_is_tagged(fixtures):
    assert [number for number in range(6) if not refusal(number, True, fixtures)] == [2, 3]
    for command in ("init", "commit --allow-empty --no-gpg-sign -m Release", "tag release-2"):
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
        subprocess.run([*git, *command.split()], cwd=fixtures, check=True, capture_output=True)
    assert "tagged" in refusal(2, True, fixtures)


def test_a_new_format_marks_the_table_so_that_older_code_keeps_off(town, monkeypatch):
    ada = town.player("Ada")
    with monkeypatch.context() as later:
        later.setattr(storage_format, "VERSION", storage_format.VERSION + 1)
        memo.forget_all()
        assert ada.mint == 200_00
    memo.forget_all()
    assert ada.get("/api/me").json["error"]["code"] == "newer_format"
