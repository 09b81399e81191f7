import subprocess
import sys
import tomllib
import zipfile
from importlib.util import cache_from_source

import pytest

from chalicelib.core.bundles import BUILT
from chalicelib.local.client import ROOT
from chalicelib.local.cloud.cloud import _ENVIRONMENT
from chalicelib.local.packaging.archive import lambda_platforms
from chalicelib.local.packaging.template import functions_of
from tests.aws.packaged import ARCHITECTURE
from tests.running import newtown


@pytest.fixture
def archive(package):
    with zipfile.ZipFile(package / "deployment.zip") as archive:
        yield archive


def test_the_site_is_the_built_client_without_its_build_stamp(package):
    assert (package / "site/index.html").is_file()
    assert not list((package / "site").glob(".*"))


def test_the_zip_has_bytecode_and_bundles_and_nothing_of_the_local_run(archive):
    names = set(archive.namelist())
    assert not [name for name in names if name.startswith(("chalicelib/local/", "ministack/"))]
    assert {cache_from_source(name) for name in names if name.endswith(".py")} <= names
    bundles = {file.relative_to(ROOT).as_posix() for file in BUILT.rglob("*.*")}
    assert bundles
    assert bundles == {name for name in names if name.startswith("chalicelib/core/built/")}


def test_lambda_can_load_every_wheel(archive):
    names = archive.namelist()
    loadable = {"any", *lambda_platforms(ARCHITECTURE)}
    wheels = [name for name in names if name.endswith(".dist-info/WHEEL")]
    assert wheels
    for wheel in wheels:
        lines = archive.read(wheel).decode().splitlines()
        assert loadable & {line.split("-")[-1] for line in lines if line.startswith("Tag:")}, wheel


def test_every_handler_loads_from_the_zip_alone(template, archive, tmp_path):
    """With no site-packages, anything that the zip lacks fails to import."""
    archive.extractall(tmp_path)
    handlers = ", ".join(function["Handler"] for function in functions_of(template).values())
    script = f"import app; print(all(map(callable, [{handlers}])))"
    loaded = subprocess.run(
        [sys.executable, "-S", "-c", script],
        cwd=tmp_path,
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
