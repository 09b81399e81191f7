import pytest

from chalicelib.local import client
from chalicelib.local.problem import Problem


@pytest.fixture
def npm_runs(tmp_path, monkeypatch):
    """Move the build into an empty checkout, and note what npm is asked to do."""
    (tmp_path / "frontend/node_modules").mkdir(parents=True)
    for name in ("hatch_build.py", "frontend/package.json", "frontend/package-lock.json"):
        (tmp_path / name).touch()
    runs = []
    monkeypatch.setattr(client, "ROOT", tmp_path)
    monkeypatch.setattr(client, "FRONTEND", tmp_path / "frontend")
    monkeypatch.setattr(client, "_BUILT_FROM", tmp_path / "built")
    monkeypatch.setattr(client, "_INSTALLED_FROM", tmp_path / "installed")
    monkeypatch.setattr(client, "run_npm", lambda *arguments: runs.append(arguments[0]))
    client.ensure_built()
    assert runs == ["ci", "run"]
    runs.clear()
    return runs


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ("main.tsx", ["run"]),
        ("package-lock.json", ["ci", "run"]),
        ("main.test.ts", []),
        ("schema.d.ts", []),
        ("node_modules/cache.json", []),
    ],
)
def test_only_what_a_change_outdates_is_done_again(npm_runs, changed, expected):
    (client.FRONTEND / changed).write_text("new")
    client.ensure_built()
    client.ensure_built()
    assert npm_runs == expected


@pytest.mark.usefixtures("npm_runs")
def test_a_failed_build_is_never_taken_for_a_fresh_one(monkeypatch):
    def fail(*_):
        raise Problem("syntax error")

    (client.FRONTEND / "main.tsx").write_text("broken")
    monkeypatch.setattr(client, "run_npm", fail)
    for _ in range(2):
        with pytest.raises(Problem, match="syntax error"):
            client.ensure_built()
