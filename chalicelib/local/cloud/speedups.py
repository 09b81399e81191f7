"""Spares the engine work that does not change its answers."""

import heapq
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from ministack.services import dynamodb as engine

Json = dict[str, Any]
Reply = tuple[int, dict[str, str], bytes]

_query: Callable[[Json], Reply] = engine._query
_scan: Callable[[Json], Reply] = engine._scan

_PARTITION_QUERY = re.compile(r"pk = :hash( AND begins_with\(sk, :prefix\))?")
_INDEX_END_QUERY = "rank_pk = :hash"

# The app has a few dozen expressions, which the engine would parse again for every item.
for _name in ("_tokenize", "_condition_syntax_error"):
    setattr(engine, _name, lru_cache(maxsize=1024)(getattr(engine, _name)))


def query(request: Json) -> Reply:
    """The engine tests a whole partition before it cuts a page, so it is shown only the page."""
    table = engine._tables[request["TableName"]]
    condition = request.get("KeyConditionExpression", "")
    values = request.get("ExpressionAttributeValues", {})
    if "Limit" in request and _PARTITION_QUERY.fullmatch(condition):
        pk, prefix = values[":hash"]["S"], values.get(":prefix", {}).get("S", "")
        rows = table["items"].get(pk, {})
        page = _page((sk for sk in rows if sk.startswith(prefix)), request)
        with _swapped(table, "items", {pk: {sk: rows[sk] for sk in page}}):
            return _query(request)
    if "Limit" in request and condition == _INDEX_END_QUERY and "ExclusiveStartKey" not in request:
        index, partition = engine._index_members(table)[request["IndexName"]], values[":hash"]["S"]
        if members := index.get(partition):
            entries = ((table["items"][pk][sk]["rank_sk"]["S"], pk, sk) for pk, sk in members)
            page = _page(entries, request)
            with _swapped(index, partition, {(pk, sk): None for _, pk, sk in page}):
                return _query(request)
    return _query(request)


def scan(request: Json) -> Reply:
    """Likewise: the engine sorts the whole table for each page."""
    if "Limit" not in request or "IndexName" in request:
        return _scan(request)
    table = engine._tables[request["TableName"]]
    items = table["items"]
    start = request.get("ExclusiveStartKey", {}).get("pk", {}).get("S", "")
    # No partition is empty, but the first may have been read to its end.
    partitions = heapq.nsmallest(request["Limit"] + 1, (pk for pk in items if pk >= start))
    with _swapped(table, "items", {pk: items[pk] for pk in partitions}):
        return _scan(request)


def _page(keys: Iterable[Any], request: Json) -> list[Any]:
    forwards = request.get("ScanIndexForward", True)
    if "ExclusiveStartKey" in request:
        start = request["ExclusiveStartKey"]["sk"]["S"]
        keys = (key for key in keys if (key > start if forwards else key < start))
    return sorted(keys, reverse=not forwards)[: request["Limit"]]


@contextmanager
def _swapped(holder: Json, name: str, stand_in: object) -> Iterator[None]:
    real, holder[name] = holder[name], stand_in
    try:
        yield
    finally:
        holder[name] = real
