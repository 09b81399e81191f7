import json
import platform
import subprocess
import sys
import tomllib
import zipfile
from importlib.util import cache_from_source
from pathlib import Path

import pytest

from chalicelib.core.table import SCHEMA
from chalicelib.local.client import ROOT
from chalicelib.local.cloud.cloud import _ENVIRONMENT
from chalicelib.local.packaging.archive import lambda_platforms
from tests.running import newtown

# Packaged for this computer's processor, so that the zip's own code can be run.
ARCHITECTURE = "x86_64" if platform.machine() == "x86_64" else "arm64"


def test_the_package_is_whole_valid_and_runs_by_itself(tmp_path):
    """One test, because each worker would otherwise make the package again."""
    out = tmp_path / "out"
    done = newtown("package", "--out", out, "--architecture", ARCHITECTURE)
    assert done.returncode == 0, done.stderr
    assert (out / "site/index.html").is_file()
    assert not list((out / "site").glob(".*"))

    lint = [Path(sys.executable).with_name("cfn-lint"), out / "template.json"]
    linted = subprocess.run(lint, capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
    template = json.loads((out / "template.json").read_text())
    assert_wired(template)

    with zipfile.ZipFile(out / "deployment.zip") as archive:
        assert_made_for_lambda(archive)
        archive.extractall(tmp_path / "task")
    if sys.platform == "linux":
        assert_handlers_load(template, tmp_path / "task")


def functions_of(template):
    resources = template["Resources"].values()
    return [each["Properties"] for each in resources if each["Type"].endswith("::Function")]


def assert_wired(template):
    resources = template["Resources"]
    assert resources["Table"]["Properties"].items() >= SCHEMA.items()
    assert resources["Queue"]["Properties"]["RedrivePolicy"]["deadLetterTargetArn"]
    assert resources["WebsocketAPI"]["Properties"]["ProtocolType"] == "WEBSOCKET"

    worker = resources["Worker"]["Properties"]
    (source,) = worker["Events"].values()
    assert source["Properties"]["Queue"] == {"Fn::Sub": "${Queue.Arn}"}
    assert source["Properties"]["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
    assert resources["Queue"]["Properties"]["VisibilityTimeout"] > worker["Timeout"]

    for name, schedule in (("Minute", "rate(1 minute)"), ("Daily", "cron(")):
        (event,) = resources[name]["Properties"]["Events"].values()
        assert event["Properties"]["Schedule"].startswith(schedule)

    variables = template["Globals"]["Function"]["Environment"]["Variables"]
    assert variables.keys() >= {name for name in _ENVIRONMENT if name.startswith("NEWTOWN_")}


def assert_made_for_lambda(archive):
    names = set(archive.namelist())
    assert not [name for name in names if name.startswith(("chalicelib/local/", "ministack/"))]
    assert {cache_from_source(name) for name in names if name.endswith(".py")} <= names

    loadable = {"any", *lambda_platforms(ARCHITECTURE)}
    wheels = [name for name in names if name.endswith(".dist-info/WHEEL")]
    assert wheels
    for wheel in wheels:
        lines = archive.read(wheel).decode().splitlines()
        assert loadable & {line.split("-")[-1] for line in lines if line.startswith("Tag:")}, wheel


def assert_handlers_load(template, task_folder):
    """With no site-packages, anything that the zip lacks fails to import."""
    handlers = ", ".join(function["Handler"] for function in functions_of(template))
    script = f"import app; print(all(map(callable, [{handlers}])))"
    loaded = subprocess.run(
        [sys.executable, "-S", "-c", script],
        cwd=task_folder,
        env=_ENVIRONMENT,
        capture_output=True,
        text=True,
    )
    assert loaded.stdout == "True\n", loaded.stderr


def test_requirements_hold_the_versions_that_the_tests_run_on():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    pins = {pin.split("==")[0]: pin for pin in project["project"]["dependencies"]}
    compiled = {line.split()[0] for line in (ROOT / "requirements.txt").read_text().splitlines()}
    assert {pins[name] for name in project["dependency-groups"]["lambda"]} <= compiled


@pytest.mark.parametrize("obstacle", ["out", "out/site/mine.html"])
def test_somebody_elses_files_are_left_alone(tmp_path, obstacle):
    file = tmp_path / obstacle
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("mine")
    done = newtown("package", "--out", tmp_path / "out")
    assert (done.returncode, file.read_text()) == (1, "mine")
    assert done.stderr.startswith("newtown: ")
