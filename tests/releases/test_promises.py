"""This code against what each release recorded. docs/releasing.md says what to do on a failure."""

import hashlib
import json

import pytest

from chalicelib.core.items import Item, Packed
from chalicelib.flows import features
from chalicelib.local import backups
from chalicelib.local.data_folder import open_cloud
from tests.releases import breaks, surface
from tests.releases.sequel import pick
from tests.running import serving


@pytest.fixture(params=surface.releases(), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def data(release, tmp_path):
    backups.restore(release / "city.zip", tmp_path / "data")
    return tmp_path / "data"


def test_its_routes_and_fields_are_all_there(release):
    assert list(breaks.in_api(surface.recorded(release, "openapi.json"), surface.api())) == []


def test_its_commands_and_flags_are_all_there(release):
    released = surface.recorded(release, "commands.json")
    assert list(breaks.in_commands(released, surface.commands())) == []


def test_whatever_it_could_store_still_has_a_shape(release):
    assert list(breaks.in_stored(surface.recorded(release, "stored.json"), surface.stored())) == []


def test_its_city_has_every_kind_of_item_and_each_loads_and_saves_whole(release, data):
    features.load()
    with open_cloud(data, read_only=True) as cloud:
        items = cloud.database.items()
    kinds = {name for name in surface.recorded(release, "stored.json") if name.startswith("item ")}
    assert {f"item {raw['kind']['S']}" for raw in items} == kinds
    for raw in items:
        item = Item.from_raw_data(raw)
        saved = item.serialize(null_check=False)
        assert holds(unpacked(item, saved), unpacked(item, raw)), (raw, saved)


def test_its_city_is_served_and_all_that_was_in_progress_finishes(release, data):
    sequel = surface.recorded(release, "sequel.json")
    with serving("--testing", "--data", data) as server:
        visitor, now = server.visitor(), None
        assert holds(visitor.ok("GET", "/_test/audit"), sequel["books"] | {"balanced": True})
        for url, digest in sequel["files"].items():
            assert hashlib.sha256(visitor.get(url).content).hexdigest() == digest, url

        for step in sequel["steps"]:
            if step["at"] != now:
                server.set_clock(now := step["at"])
            reply = server.visitor().request(
                step["method"],
                step["url"],
                json=step["body"],
                cookies=step["cookies"],
                headers={"Idempotency-Key": step["key"]},
            )
            assert reply.status_code == step["status"], (step["url"], reply.text)
            got = {path: pick(reply.json(), path) for path in step["holds"]}
            assert holds(got, step["holds"]), (step["url"], got, step["holds"])

        # Long enough for the tasks that the city had waiting.
        server.set_clock(now + 8 * 86_400)
        assert visitor.ok("GET", "/_test/audit")["balanced"]
        assert "Traceback" not in server.log.read_text()


def unpacked(item, raw):
    attributes = item.get_attributes().values()
    packed = {each.attr_name for each in attributes if isinstance(each, Packed)}
    return {
        name: json.loads(value["S"]) if name in packed else value for name, value in raw.items()
    }


def holds(new, old):
    """Whether all of `old` is in `new`, which may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        # A set is stored as a list, in any order.
        if all(isinstance(each, str) for each in old + new):
            return sorted(old) == sorted(new)
        return len(old) == len(new) and all(map(holds, new, old))
    return new == old


def test_a_dropped_or_changed_value_does_not_count_as_held():
    old = {"pots": [{"name": "Rent", "goal": 5}]}
    assert holds({"pots": [{"name": "Rent", "goal": 5, "colour": None}], "more": 1}, old)
    for pots in ([], [{"name": "Rent"}], [{"name": "Rent", "goal": 6}]):
        assert not holds({"pots": pots}, old)
