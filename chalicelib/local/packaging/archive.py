"""deployment.zip: the app, its dependencies as Lambda needs them, and their bytecode."""

import compileall
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from py_compile import PycInvalidationMode

import chalice

from chalicelib.local.client import ROOT
from chalicelib.local.problem import Problem

MACHINES = {"arm64": "aarch64", "x86_64": "x86_64"}
UNZIPPED_LIMIT_BYTES = 250 * 1024 * 1024
LAMBDA_TASK_ROOT = "/var/task"


def copy_app(destination: Path) -> None:
    """Copy the code that runs on AWS, which is all but the local run."""

    def left_out(folder: str, _: list[str]) -> list[str]:
        return ["__pycache__", "local"] if Path(folder) == ROOT / "chalicelib" else ["__pycache__"]

    shutil.copytree(ROOT / "chalicelib", destination / "chalicelib", ignore=left_out)
    shutil.copy(ROOT / "app.py", destination)


def write_archive(target: Path, scratch: Path, architecture: str) -> None:
    _install_requirements(scratch, architecture)
    _copy_chalice_runtime(scratch)
    copy_app(scratch)
    # Lambda's disk is read-only, so without bytecode every cold start compiles everything again.
    # It is unchecked because the zip keeps no modification times.
    compiled = compileall.compile_dir(
        scratch,
        ddir=LAMBDA_TASK_ROOT,
        quiet=1,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
    if not compiled:
        raise Problem("Some of the code does not compile: see the errors above.")
    _zip(scratch, target)


def lambda_platforms(architecture: str) -> list[str]:
    """The wheel tags that Lambda can load: Amazon Linux 2 up to Python 3.11, then 2023."""
    newest_glibc = 26 if sys.version_info < (3, 12) else 34
    machine = MACHINES[architecture]
    tags = [f"manylinux_2_{minor}_{machine}" for minor in range(newest_glibc, 4, -1)]
    return [*tags, *(f"manylinux{alias}_{machine}" for alias in ("2014", "2010", "1"))]


def _install_requirements(destination: Path, architecture: str) -> None:
    # Published wheels only: one compiled here would link against this computer's libraries.
    done = subprocess.run(
        [
            *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
            *("--only-binary=:all:", "--no-deps", "--no-compile"),
            *(f"--platform={tag}" for tag in lambda_platforms(architecture)),
            *("--target", str(destination), "--requirement", str(ROOT / "requirements.txt")),
        ],
        capture_output=True,
        text=True,
    )
    if done.returncode != 0:
        raise Problem(f"Cannot get {architecture} wheels for Lambda:\n{done.stderr}")
    # Console scripts name this computer's interpreter.
    shutil.rmtree(destination / "bin", ignore_errors=True)


def _copy_chalice_runtime(destination: Path) -> None:
    """The two files that Chalice's own packager ships. The rest of it is deployment tooling."""
    (destination / "chalice").mkdir()
    for name in ("__init__.py", "app.py"):
        shutil.copy(Path(chalice.__file__).with_name(name), destination / "chalice")


def _zip(folder: Path, target: Path) -> None:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    size = sum(file.stat().st_size for file in files)
    if size > UNZIPPED_LIMIT_BYTES:
        raise Problem(f"The code takes {size // 2**20} MB unzipped, and Lambda allows 250 MB.")
    with zipfile.ZipFile(target, "w") as archive:
        for file in files:
            # No date, and a fixed mode: Lambda reads the files as another user, whatever our umask.
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
