import os
import pickle

import pytest
from filelock import FileLock

from tests.ads.conftest import provider  # noqa: F401
from tests.tour.evening import toured


@pytest.fixture(scope="session")
def visits(tmp_path_factory):
    """The tour's requests, by operation. It is made once, for all of a run's workers."""
    folder = tmp_path_factory.getbasetemp()
    file = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "tour.pickle"
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            with toured() as (cast, _):
                file.write_bytes(pickle.dumps(cast.town.visits))
        return pickle.loads(file.read_bytes())
