"""The steps of `newtown check`, and how one is judged."""

import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from chalicelib.local.client import FRONTEND, ROOT, npm_command


@dataclass(frozen=True)
class Step:
    name: str
    command: list[str]
    folder: Path = ROOT
    # Where a test runner writes its JUnit report.
    report: Path | None = None


@dataclass(frozen=True)
class Outcome:
    name: str
    passed: bool
    seconds: float
    note: str


def all_steps(reports: Path) -> list[Step]:
    """Quickest first, except that the API types must be written before tsc reads them."""
    python = [sys.executable, "-m"]
    lint_imports = str(Path(sys.executable).with_name("lint-imports"))
    vitest_report, pytest_report = reports / "vitest.xml", reports / "pytest.xml"
    vitest_options = ["--reporter=dot", "--reporter=junit", f"--outputFile={vitest_report}"]
    pytest_options = ["--numprocesses=2", "--dist=worksteal", f"--junitxml={pytest_report}"]
    return [
        Step("ruff check", [*python, "ruff", "check", "."]),
        Step("ruff format", [*python, "ruff", "format", "--check", "."]),
        Step("import-linter", [lint_imports]),
        Step("Biome", _npm_script("lint"), FRONTEND),
        Step("API types", [*python, "chalicelib.local.openapi"]),
        Step("tsc", _npm_script("types"), FRONTEND),
        Step("mypy", [*python, "mypy"]),
        Step("Vitest", _npm_script("test", *vitest_options), FRONTEND, vitest_report),
        Step("pytest", [*python, "pytest", *pytest_options], report=pytest_report),
    ]


def run_step(step: Step, environment: Mapping[str, str]) -> Outcome:
    started = time.monotonic()
    passed = subprocess.run(step.command, cwd=step.folder, env=environment).returncode == 0
    note = ""
    if step.report:
        all_ran, note = _read_report(step.report)
        passed = passed and all_ran
    return Outcome(step.name, passed, time.monotonic() - started, note)


def _npm_script(name: str, *arguments: str) -> list[str]:
    return npm_command("run", "--silent", name, "--", *arguments)


def _read_report(report: Path) -> tuple[bool, str]:
    """A runner exits with 0 when it skips tests, but a skipped test has checked nothing."""
    if not report.exists():
        return False, "wrote no report"
    tests = ElementTree.parse(report).findall(".//testcase")
    skipped = [test.attrib["name"] for test in tests if test.find("skipped") is not None]
    if skipped:
        return False, f"skipped {', '.join(skipped)}"
    return bool(tests), f"{len(tests)} tests"
