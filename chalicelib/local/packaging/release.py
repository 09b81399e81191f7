"""Everything that a deployment uploads, in one folder."""

import json
import shutil
import tempfile
from pathlib import Path

from chalicelib.local import client
from chalicelib.local.packaging.archive import write_archive
from chalicelib.local.packaging.template import build_template
from chalicelib.local.problem import Problem


def write_release(out: Path, architecture: str) -> None:
    _prepare(out)
    client.ensure_built()
    with tempfile.TemporaryDirectory(prefix="newtown-package-") as scratch:
        template = build_template(Path(scratch, "project"), architecture)
        write_archive(out / "deployment.zip", Path(scratch, "code"), architecture)
    (out / "template.json").write_text(json.dumps(template, indent=2) + "\n")
    shutil.rmtree(out / "site", ignore_errors=True)
    shutil.copytree(client.SITE, out / "site", ignore=shutil.ignore_patterns(".*"))


def _prepare(out: Path) -> None:
    # An earlier package's site is replaced whole; anybody else's folder of that name is not ours.
    if (out / "site").exists() and not (out / "deployment.zip").exists():
        raise Problem(f"{out / 'site'} is not from an earlier package. Choose another --out.")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(f"Cannot write to {out}: {error.strerror}.") from error
