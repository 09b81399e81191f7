"""`python -m tests.releases.record N` keeps release N's promises, and a city that it made."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from chalicelib.core.items import Item
from chalicelib.local import backups
from chalicelib.local.clocks import FrozenClock
from chalicelib.moderation import privacy
from tests.releases import surface
from tests.releases.sequel import Sequel
from tests.tour.evening import toured


def refusal(number, again, fixtures=surface.FIXTURES):
    """Why this release cannot be recorded now, if it cannot."""
    latest = max(map(surface.number_of, surface.releases(fixtures)), default=0)
    if number == latest + 1:
        return None
    if number != latest or number < 1:
        return f"The next release is {latest + 1}. An older one's fixtures never change."
    if _is_tagged(number, fixtures):
        return f"Release {number} is tagged, so its fixtures never change."
    return None if again else f"Release {number} is recorded. Until it is tagged, add --again."


def record(folder):
    """Returns the kinds of item that the city lacks."""
    with tempfile.TemporaryDirectory() as scratch:
        data, made = Path(scratch, "data"), Path(scratch, "made")
        made.mkdir()
        with toured(data) as (cast, ends):
            held = {item["kind"]["S"] for item in cast.town.cloud.database.items()}
            FrozenClock(data).freeze(cast.town.now)
            backups.write(data, made / "city.zip")
            _write(made / "sequel.json", Sequel(cast, ends).write())
        _write(made / "openapi.json", surface.api())
        _write(made / "commands.json", surface.commands())
        _write(made / "stored.json", surface.stored())
        # Only now, so that a failure leaves the folder as it was.
        folder.mkdir(parents=True, exist_ok=True)
        for file in made.iterdir():
            shutil.copyfile(file, folder / file.name)
    return sorted({Item.kind.get_discriminator(model) for model in privacy.DECLARED} - held)


def _is_tagged(number, fixtures):
    command = ["git", "tag", "--list", f"release-{number}"]
    return bool(subprocess.run(command, cwd=fixtures, capture_output=True).stdout)


def _write(file, value):
    text = json.dumps(value, indent=1, ensure_ascii=False)
    file.write_text(text + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", type=int)
    parser.add_argument("--again", action="store_true", help="redo the newest, if it is not tagged")
    options = parser.parse_args()
    if reason := refusal(options.number, options.again):
        sys.exit(reason)
    folder = surface.FIXTURES / f"release-{options.number}"
    if lacking := record(folder):
        sys.exit(f"Recorded, but with no {', '.join(lacking)} item. Add each to tests/tour.")
    print(f"Recorded in {folder}, with every kind of item.")


if __name__ == "__main__":
    main()
