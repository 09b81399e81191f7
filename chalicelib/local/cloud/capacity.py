"""The capacity units that DynamoDB would charge for a call, by the rules of its developer guide."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ministack.services.dynamodb import _item_size_bytes

from chalicelib.local.cloud.disk import RawItem

_READ_UNIT_BYTES = 4096
_WRITE_UNIT_BYTES = 1024

Address = tuple[str, str]
Images = Mapping[Address, RawItem | None]


@dataclass(frozen=True, slots=True)
class Charge:
    partition: str
    # Empty for a query or a scan, which is charged as a whole.
    sort_key: str = ""
    kind: str = ""
    read_units: float = 0
    write_units: int = 0
    on_index: bool = False


def addresses(request: dict[str, Any]) -> list[Address]:
    """The items that a request names."""
    keys = [request["Key"]] if "Key" in request else []
    for batch in request.get("RequestItems", {}).values():
        keys += batch["Keys"]
    for entry in request.get("TransactItems", []):
        keys += [write.get("Key") or write["Item"] for write in entry.values()]
    return [(key["pk"]["S"], key["sk"]["S"]) for key in keys]


def of_items_read(request: dict[str, Any], items: Images) -> Iterator[Charge]:
    """Each item is rounded up by itself, and one that is missing still costs a unit."""
    options = next(iter(request["RequestItems"].values())) if "RequestItems" in request else request
    for address, item in items.items():
        yield Charge(*address, _kind(item), read_units=_read_units(_size(item), options))


def of_page_read(request: dict[str, Any], items: list[RawItem]) -> Iterator[Charge]:
    """A query or a scan is rounded up once. The app filters neither, so it reads what it gets."""
    partition = request.get("ExpressionAttributeValues", {}).get(":hash", {}).get("S", "")
    yield Charge(
        partition,
        kind=_kind(items[0] if items else None),
        read_units=_read_units(sum(map(_size, items)), request),
        on_index="IndexName" in request,
    )


def of_writes(request: dict[str, Any], before: Images, after: Images) -> Iterator[Charge]:
    """A condition check costs as much as a write, and so does a write whose condition fails."""
    offered = {
        (item["pk"]["S"], item["sk"]["S"]): item
        for entry in request.get("TransactItems", [])
        if (item := entry.get("Put", {}).get("Item"))
    }
    # A transaction writes each item twice: to prepare and to commit. The index follows once.
    times = 2 if "TransactItems" in request else 1
    for address, old in before.items():
        new = after[address]
        units = _write_units(old, new, offered.get(address))
        yield Charge(*address, _kind(new or old or offered.get(address)), write_units=times * units)
        if new != old:
            yield from _of_index_writes(old, new)


def _of_index_writes(old: RawItem | None, new: RawItem | None) -> Iterator[Charge]:
    """An entry that keeps its place is one write. One that moves is a delete and a put."""
    places: dict[Address, list[RawItem]] = {}
    for item in (old, new):
        if item and "rank_pk" in item and "rank_sk" in item:
            places.setdefault((item["rank_pk"]["S"], item["rank_sk"]["S"]), []).append(item)
    for place, items in places.items():
        yield Charge(*place, _kind(items[0]), write_units=_write_units(*items), on_index=True)


def _read_units(size: int, options: dict[str, Any]) -> float:
    units = max(1, -(-size // _READ_UNIT_BYTES))
    return units if options.get("ConsistentRead") else units / 2


def _write_units(*versions: RawItem | None) -> int:
    return max(1, -(-max(map(_size, versions)) // _WRITE_UNIT_BYTES))


def _size(item: RawItem | None) -> int:
    return int(_item_size_bytes(item)) if item else 0


def _kind(item: RawItem | None) -> str:
    return str(item.get("kind", {}).get("S", "")) if item else ""
