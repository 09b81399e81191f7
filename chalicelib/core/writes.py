"""The kinds of write that a transaction holds, and sending them as one."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field

from botocore.exceptions import ClientError
from pynamodb.expressions.condition import Condition
from pynamodb.expressions.update import Action

from chalicelib.core import table
from chalicelib.core.errors import Conflict, Refusal
from chalicelib.core.items import Item, Key
from chalicelib.core.table import Raw

MOST_WRITES = 100
_PASSING_REASONS = {
    "ConditionalCheckFailed",
    "ProvisionedThroughputExceeded",
    "ThrottlingError",
    "TransactionConflict",
}


def unchanged(stamp: str | None) -> Raw:
    """The condition that an item is as it was read: still absent, or not written since."""
    if stamp is None:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    return {
        "ConditionExpression": "stamp = :stamp",
        "ExpressionAttributeValues": {":stamp": {"S": stamp}},
    }


@dataclass(kw_only=True)
class Write:
    # Raised when only this write's condition fails, since reading again would not help.
    otherwise: Refusal | None = None

    def request(self, stamp: str) -> tuple[str, Raw]:
        raise NotImplementedError


@dataclass
class Put(Write):
    item: Item
    overwrite: bool = False

    def request(self, stamp: str) -> tuple[str, Raw]:
        condition = {} if self.overwrite else unchanged(self.item.stamp)
        return "Put", {"Item": self.item.serialize() | {"stamp": {"S": stamp}}} | condition


@dataclass
class Delete(Write):
    item: Item

    def request(self, stamp: str) -> tuple[str, Raw]:
        return "Delete", {"Key": self.item.address.raw()} | unchanged(self.item.stamp)


@dataclass
class Check(Write):
    key: Key[Item]
    stamp: str | None

    def request(self, stamp: str) -> tuple[str, Raw]:
        return "ConditionCheck", {"Key": self.key.raw()} | unchanged(self.stamp)


@dataclass
class Update(Write):
    """A change made without reading first, to an item that may not exist yet."""

    key: Key[Item]
    actions: Sequence[Action] = ()
    condition: Condition | None = None
    counts: dict[str, int] = field(default_factory=dict)

    def request(self, stamp: str) -> tuple[str, Raw]:
        model = self.key.model
        actions = [*self.actions, model.kind.set(model), model.stamp.set(stamp)]
        actions += [getattr(model, name).add(count) for name, count in self.counts.items()]
        return "Update", self.key.new().get_update_kwargs_from_instance(actions, self.condition)


def commit(writes: Sequence[Write], stamp: str) -> None:
    """Store all of the writes or none."""
    if len(writes) > MOST_WRITES:
        raise ValueError(f"A transaction holds {MOST_WRITES} items, not {len(writes)}")
    requests = [write.request(stamp) for write in writes]
    items = [{action: request | {"TableName": table.name()}} for action, request in requests]
    try:
        # With one token for every resend, a lost reply cannot apply the writes twice.
        table.call("transact_write_items", TransactItems=items, ClientRequestToken=uuid.uuid4().hex)
    except ClientError as error:
        codes = [reason["Code"] for reason in error.response.get("CancellationReasons", [])]
        failed = [
            (write, code) for write, code in zip(writes, codes, strict=False) if code != "None"
        ]
        if not failed or any(code not in _PASSING_REASONS for _, code in failed):
            raise
        raise _explain(failed) from error


def _explain(failed: list[tuple[Write, str]]) -> Exception:
    refusals = [
        write.otherwise
        for write, code in failed
        if write.otherwise and code == "ConditionalCheckFailed"
    ]
    return refusals[0] if len(refusals) == len(failed) else Conflict()
