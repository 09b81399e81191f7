"""The meter, against the worked cases of DynamoDB's rules for capacity."""

import pytest
from pynamodb.attributes import UnicodeAttribute

from chalicelib.core import table, writes
from chalicelib.core.errors import Conflict
from chalicelib.core.items import Item
from chalicelib.core.limits import Limit
from chalicelib.core.work import transact


class Crate(Item, discriminator="test_crate"):
    load = UnicodeAttribute()


def store(name, size, **more):
    """An item of about `size` bytes: its keys, kind and stamp add some fifty."""
    transact(lambda work: work.overwrite(Crate.at("yard", name).new(load="x" * size, **more)))


def units(town, action):
    with town.cloud.meter.reading() as reading:
        action()
    return reading.read_units, reading.write_units


@pytest.mark.parametrize(("size", "expected"), [(10, 2), (900, 2), (1024, 4), (3500, 8)])
def test_a_transaction_costs_two_units_for_each_kilobyte_begun(town, size, expected):
    assert units(town, lambda: store("a", size)) == (0, expected)


def test_a_write_is_charged_for_the_larger_of_the_old_item_and_the_new(town):
    store("a", 2500)
    assert units(town, lambda: store("a", 10)) == (0, 6)


def test_a_write_outside_a_transaction_costs_half(town, monkeypatch):
    monkeypatch.delenv("NEWTOWN_TESTING")
    assert units(town, lambda: Limit("test", 5, 60).spend("ada")) == (0, 1)


def test_a_batch_rounds_up_each_item_and_a_query_rounds_up_once(town):
    for name in "abc":
        store(name, 1500)
    store("large", 5000)
    keys = [Crate.at("yard", name) for name in ("a", "b", "c", "large", "missing")]
    assert units(town, lambda: table.get_many(keys)) == (6, 0)
    assert units(town, lambda: table.page(Crate, "yard", limit=3)) == (2, 0)
    assert units(town, lambda: table.page(Crate, "empty")) == (1, 0)


def test_the_index_is_charged_once_for_each_place_it_writes_and_half_for_a_read(town):
    assert units(town, lambda: store("a", 10, rank_pk="top", rank_sk="1")) == (0, 2 + 1)
    assert units(town, lambda: store("a", 20, rank_pk="top", rank_sk="1")) == (0, 2 + 1)
    assert units(town, lambda: store("a", 20, rank_pk="top", rank_sk="2")) == (0, 2 + 2)
    assert units(town, lambda: table.ranked(Crate, "top", limit=5)) == (0.5, 0)
    assert units(town, lambda: store("a", 20)) == (0, 2 + 1)


def test_a_cancelled_transaction_is_charged_in_full_but_not_for_the_index(town):
    store("a", 1500)
    fresh = Crate.at("yard", "b").new(load="x" * 2500, rank_pk="top", rank_sk="1")
    staged = [writes.Check(Crate.at("yard", "a"), "stale"), writes.Put(fresh)]
    with town.cloud.meter.reading() as reading, pytest.raises(Conflict):
        writes.commit(staged, "new")
    assert reading.write_units == 4 + 6


def test_a_reading_holds_only_its_own_calls_in_order(town):
    def decide(work):
        work.get(Crate.at("yard", "a"))
        work.get(Crate.at("yard", "b"))
        work.save(Crate.at("yard", "c").new(load="x"))
        work.after_commit(lambda: table.page(Crate, "yard"))

    with town.cloud.meter.reading() as outer:
        store("a", 10)
        with town.cloud.meter.reading() as inner:
            transact(decide)
    store("b", 10)
    assert inner.calls == {"BatchGetItem": 2, "TransactWriteItems": 1, "Query": 1}
    assert (inner.round_trips_to_commit, inner.round_trips, outer.round_trips) == (3, 4, 5)
