import json
import os

import pytest
from filelock import FileLock

from tests.aws.packaged import ARCHITECTURE
from tests.running import newtown


@pytest.fixture(scope="session")
def package(tmp_path_factory):
    """What `newtown package` writes, made once for all the workers of a run."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    out = shared / "package"
    with FileLock(shared / "package.lock"):
        if not (out / "site").exists():
            done = newtown("package", "--out", out, "--architecture", ARCHITECTURE)
            assert done.returncode == 0, done.stderr
    return out


@pytest.fixture
def template(package):
    return json.loads((package / "template.json").read_text())
