"""DynamoDB: ministack's engine under one lock, with each call written to disk before its reply."""

import json
import re
import threading
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from botocore.exceptions import ConnectionClosedError
from ministack.services import dynamodb as engine

from chalicelib.core import table
from chalicelib.local.cloud import capacity, speedups
from chalicelib.local.cloud.disk import Changes, Disk, RawItem
from chalicelib.local.cloud.faults import Faults
from chalicelib.local.cloud.meter import Meter
from chalicelib.local.cloud.wire import Answer, Request, error

TABLE_NAME = "newtown"

_READS = {
    "BatchGetItem": engine._batch_get_item,
    "GetItem": engine._get_item,
    "Query": speedups.query,
    "Scan": speedups.scan,
}
_WRITES = {"TransactWriteItems": engine._transact_write_items, "UpdateItem": engine._update_item}
_ARITHMETIC = re.compile(r"[+-]")

_set_item, _remove_item = engine._set_item, engine._remove_item

# Each item of one write, as it was and as it now is.
Written = list[tuple[RawItem | None, RawItem | None]]


class Database:
    """The engine keeps its state in its module, so it serves one database at a time."""

    def __init__(self, file: Path | None, faults: Faults, meter: Meter, *, read_only: bool) -> None:
        self._faults = faults
        self._meter = meter
        self._lock = threading.Lock()
        self._operations = _READS if read_only else _READS | _WRITES
        self._disk = Disk(file, read_only=read_only) if file else None
        # What the items that the current call has written were before it.
        self._undo: Changes = {}
        self._recent: deque[Changes] = deque(maxlen=100)
        # Each is told of every write once it is stored, as a reader of a stream would be.
        self.followers: list[Callable[[Written], None]] = []

        engine.reset()
        engine._create_table({"TableName": TABLE_NAME, **json.loads(json.dumps(table.SCHEMA))})
        self._table = engine._tables[TABLE_NAME]
        self.fill(item for _, _, item in (self._disk.items() if self._disk else ()))
        self.take_engine()

    def take_engine(self) -> None:
        """Be the database that the engine serves, until another takes it."""
        engine._tables[TABLE_NAME] = self._table
        engine._set_item, engine._remove_item = self._noting_set, self._noting_remove

    def fill(self, items: Iterable[RawItem]) -> None:
        """Start from these items. They are not written to disk."""
        for item in items:
            _set_item(self._table, item["pk"]["S"], item["sk"]["S"], item)

    def serve(self, request: Request) -> Answer:
        data = request.json()
        if refusal := self._refusal(request.operation, data):
            return refusal
        unread = self._hold_back(data) if request.operation == "BatchGetItem" else None
        with self._lock:
            before = self._images(data) if self._meter.is_on else None
            status, headers, body = self._apply(request.operation, data)
            if before is not None:
                self._charge(request.operation, data, before, body)
        if unread:
            body = json.dumps(json.loads(body) | {"UnprocessedKeys": unread}).encode()
        if self._faults.strikes("lost_replies"):
            raise ConnectionClosedError(endpoint_url="dynamodb")
        return Answer(status, body, headers)

    def items(self) -> list[RawItem]:
        with self._lock:
            return [item for rows in self._table["items"].values() for item in rows.values()]

    def load(self, items: list[RawItem]) -> None:
        """Go back to what `items` returned earlier."""
        wanted: Changes = {(item["pk"]["S"], item["sk"]["S"]): item for item in items}
        held = {(item["pk"]["S"], item["sk"]["S"]): item for item in self.items()}
        changed = [key for key in {**held, **wanted} if held.get(key) is not wanted.get(key)]
        with self._lock:
            self._restore({key: wanted.get(key) for key in changed})
            self._persist()

    def expire(self, now: int) -> None:
        """Delete what has outlived its `expires_at`, as DynamoDB does in its own time."""
        with self._lock:
            for pk, rows in list(self._table["items"].items()):
                for sk, item in list(rows.items()):
                    if "expires_at" in item and int(item["expires_at"]["N"]) < now:
                        self._noting_remove(self._table, pk, sk)
            self._persist()

    def close(self) -> None:
        with self._lock:
            engine._set_item, engine._remove_item = _set_item, _remove_item
            if self._disk:
                self._disk.close()

    def _refusal(self, operation: str, data: dict[str, Any]) -> Answer | None:
        if operation not in self._operations:
            return error("UnknownOperationException", f"{operation} is not served here")
        writes = [write for item in data.get("TransactItems", []) for write in item.values()]
        # The engine accepts arithmetic in a condition; DynamoDB does not.
        if any(_ARITHMETIC.search(one.get("ConditionExpression", "")) for one in [data, *writes]):
            return error("ValidationException", "A condition cannot hold arithmetic")
        if self._faults.strikes("throttles"):
            return error("ThrottlingException", "Rate exceeded")
        if writes and self._faults.strikes("conflicts"):
            # DynamoDB answers a resend of a finished transaction before it could conflict.
            with self._lock:
                is_resend = engine._txn_token_lookup(data["ClientRequestToken"]) is not None
            if not is_resend:
                untouched = self._images(data)
                self._meter.charge(capacity.of_writes(data, untouched, untouched))
                reasons = [{"Code": "TransactionConflict"}] + [{"Code": "None"}] * len(writes[1:])
                return error("TransactionCanceledException", "", CancellationReasons=reasons)
        return None

    def _hold_back(self, data: dict[str, Any]) -> dict[str, Any] | None:
        """Take some keys out of a batch read, so that the app gets them at another moment."""
        asked = data["RequestItems"][TABLE_NAME]
        keys = asked["Keys"]
        if len(keys) < 2 or not self._faults.strikes("torn_reads"):
            return None
        self._faults.dice.shuffle(keys)
        asked["Keys"] = keys[: len(keys) // 2]
        return {TABLE_NAME: asked | {"Keys": keys[len(keys) // 2 :]}}

    def _apply(self, operation: str, data: dict[str, Any]) -> tuple[int, dict[str, str], bytes]:
        if "IndexName" in data and self._faults.index_lag:
            self._faults.struck["index_lag"] += 1
            for earlier in list(reversed(self._recent))[: self._faults.index_lag]:
                self._restore(earlier)
        result: tuple[int, dict[str, str], bytes] = self._operations[operation](data)
        if operation in _READS:
            self._roll_back()
        else:
            self._persist()
        return result

    def _images(self, data: dict[str, Any]) -> Changes:
        items = self._table["items"]
        return {(pk, sk): items.get(pk, {}).get(sk) for pk, sk in capacity.addresses(data)}

    def _charge(self, operation: str, data: dict[str, Any], before: Changes, reply: bytes) -> None:
        if operation in _WRITES:
            self._meter.charge(capacity.of_writes(data, before, self._images(data)))
        elif before:
            self._meter.charge(capacity.of_items_read(data, before))
        else:
            self._meter.charge(capacity.of_page_read(data, json.loads(reply).get("Items", [])))

    def _persist(self) -> None:
        if not self._undo:
            return
        items = self._table["items"]
        stored = {(pk, sk): items.get(pk, {}).get(sk) for pk, sk in self._undo}
        if self._disk:
            try:
                self._disk.write(stored)
            except Exception:
                # A full disk must not leave memory holding what a restart would not.
                self._roll_back()
                raise
        written = [(before, stored[key]) for key, before in self._undo.items()]
        self._recent.append(self._undo)
        self._undo = {}
        for follow in self.followers:
            follow(written)

    def _roll_back(self) -> None:
        self._restore(dict(self._undo))
        self._undo = {}

    def _restore(self, changes: Changes) -> None:
        for (pk, sk), item in changes.items():
            if item is None:
                self._noting_remove(self._table, pk, sk)
            else:
                self._noting_set(self._table, pk, sk, item)

    def _noting_set(self, target: Any, pk: str, sk: str, item: RawItem) -> RawItem | None:
        before: RawItem | None = _set_item(target, pk, sk, item)
        self._undo.setdefault((pk, sk), before)
        return before

    def _noting_remove(self, target: Any, pk: str, sk: str) -> RawItem | None:
        before: RawItem | None = _remove_item(target, pk, sk)
        self._undo.setdefault((pk, sk), before)
        return before
