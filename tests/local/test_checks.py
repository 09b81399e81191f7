import os
import sys

import pytest

from chalicelib.local.checks import Step, run_step
from chalicelib.local.chromium import find_chromium
from chalicelib.local.problem import Problem


@pytest.mark.parametrize(
    ("body", "passes"),
    [("assert True", True), ("assert False", False), ("pytest.skip('no browser')", False)],
)
def test_a_step_passes_only_if_its_tests_ran_and_passed(tmp_path, body, passes):
    (tmp_path / "test_one.py").write_text(f"import pytest\ndef test_one():\n    {body}\n")
    report = tmp_path / "report.xml"
    step = Step(
        "pytest", [sys.executable, "-m", "pytest", f"--junitxml={report}"], tmp_path, report
    )
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    assert run_step(step, environment).passed is passes


def test_a_runner_that_reports_nothing_fails(tmp_path):
    step = Step("silent", [sys.executable, "-c", ""], tmp_path, tmp_path / "report.xml")
    assert not run_step(step, os.environ).passed


def test_a_missing_browser_comes_with_advice(monkeypatch):
    monkeypatch.delenv("NEWTOWN_CHROMIUM", raising=False)
    monkeypatch.setattr("shutil.which", lambda _: None)
    with pytest.raises(Problem, match="apt-get install chromium"):
        find_chromium()
