"""Importing the app from deployment.zip, against importing only the libraries that it stands on."""

import platform
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure, Report, Sizes
from chalicelib.local.packaging.archive import write_archive

_LIBRARIES = """
import chalice
from aws_lambda_powertools import Logger, Metrics
from pydantic import BaseModel
from pynamodb.connection import Connection
from pynamodb.models import Model
Connection().client
"""
# The app puts off making its client until the first request, which would flatter it.
_APP = """
import app
from chalicelib.core import aws
aws.client("dynamodb")
"""
_WHOLE_APP = _APP + "app.features.load()"
_TIMED = """
import os, sys, time
sys.path.insert(0, os.getcwd())
began = time.process_time()
{}
print(time.process_time() - began)
"""
_ENVIRONMENT = {
    "AWS_ACCESS_KEY_ID": "local",
    "AWS_SECRET_ACCESS_KEY": "local",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
}


def measure(sizes: Sizes) -> Report:
    architecture = "arm64" if platform.machine() in ("aarch64", "arm64") else "x86_64"
    with tempfile.TemporaryDirectory(prefix="newtown-bench-") as scratch:
        archive, task_root = Path(scratch, "deployment.zip"), Path(scratch, "task")
        write_archive(archive, Path(scratch, "code"), architecture)
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(task_root)
        return compare(task_root, sizes.cold_starts)


def compare(task_root: Path, times: int) -> Report:
    sides = (_APP, _WHOLE_APP, _LIBRARIES)
    runs = [[_seconds(task_root, code) for code in sides] for _ in range(times)]
    app, whole, libraries = (median(side) for side in zip(*runs, strict=True))
    detail = f"{1000 * app:.0f} and {1000 * libraries:.0f} ms"
    figure = Figure("Cold import against the libraries", app / libraries, 1.5, detail=detail)
    note = f"With the features that load on first use: {whole / libraries:.2f}×"
    return Report([figure], [note])


def _seconds(task_root: Path, code: str) -> float:
    """Nothing but the zip and the standard library is on the path, and no bytecode is written."""
    command = [sys.executable, "-I", "-S", "-B", "-c", _TIMED.format(code)]
    return float(subprocess.check_output(command, cwd=task_root, env=_ENVIRONMENT))
