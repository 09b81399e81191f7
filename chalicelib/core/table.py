"""Every call to DynamoDB. Reads of the base table are always consistent."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from botocore.exceptions import ClientError, HTTPClientError
from botocore.exceptions import ConnectionError as NoConnection

from chalicelib.core import aws, environment, errors, retry
from chalicelib.core.items import Item, Key

M = TypeVar("M", bound=Item)
Raw = dict[str, Any]

SCHEMA: Raw = {
    "BillingMode": "PAY_PER_REQUEST",
    "AttributeDefinitions": [
        {"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk", "rank_pk", "rank_sk")
    ],
    "KeySchema": [
        {"AttributeName": "pk", "KeyType": "HASH"},
        {"AttributeName": "sk", "KeyType": "RANGE"},
    ],
    "GlobalSecondaryIndexes": [
        {
            "IndexName": "by_rank",
            "KeySchema": [
                {"AttributeName": "rank_pk", "KeyType": "HASH"},
                {"AttributeName": "rank_sk", "KeyType": "RANGE"},
            ],
            "Projection": {"ProjectionType": "ALL"},
        }
    ],
}

_RETRY_SECONDS = 6
_BATCH_KEYS = 100
_PASSING_FAULTS = {
    "InternalServerError",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ServiceUnavailable",
    "ThrottlingException",
    "TransactionConflictException",
    "TransactionInProgressException",
}


@dataclass(frozen=True)
class Page(Generic[M]):
    items: list[M]
    # Where the next page starts, or None at the end.
    after: str | None


def name() -> str:
    return environment.value("TABLE")


def call(operation: str, **request: Any) -> Raw:
    """Make one call, repeating it while the fault is one that passes."""
    send = getattr(aws.client("dynamodb"), operation)
    for _ in retry.attempts(_RETRY_SECONDS):
        try:
            reply: Raw = send(**request)
        except (HTTPClientError, NoConnection):
            continue
        except ClientError as error:
            if error.response["Error"]["Code"] not in _PASSING_FAULTS:
                raise
        else:
            return reply
    raise errors.busy()


def get(key: Key[M]) -> M | None:
    raw = call("get_item", TableName=name(), Key=key.raw(), ConsistentRead=True).get("Item")
    return key.model.from_raw_data(raw) if raw else None


def get_many(keys: Iterable[Key[M]]) -> dict[Key[M], M]:
    return {key: key.model.from_raw_data(raw) for key, raw in get_unparsed(keys).items()}


def get_unparsed(keys: Iterable[Key[M]]) -> dict[Key[M], Raw]:
    """The items that exist, in one round trip for each hundred keys."""
    wanted = {(key.pk, key.sk): key for key in keys}
    listed = list(wanted.values())
    found = {}
    for start in range(0, len(listed), _BATCH_KEYS):
        for raw in _get_batch([key.raw() for key in listed[start : start + _BATCH_KEYS]]):
            found[wanted[raw["pk"]["S"], raw["sk"]["S"]]] = raw
    return found


def page(
    model: type[M],
    pk: str,
    prefix: str = "",
    *,
    after: str | None = None,
    limit: int = 100,
    backwards: bool = False,
) -> Page[M]:
    """Part of one partition, in the order of its sort keys."""
    request = _key_condition("pk", pk, "sk", prefix)
    if after:
        if not after.startswith(prefix):
            raise errors.invalid("bad_cursor", "That page marker does not belong to this list.")
        request["ExclusiveStartKey"] = model.at(pk, after).raw()
    reply = call(
        "query", ConsistentRead=True, Limit=limit, ScanIndexForward=not backwards, **request
    )
    last = reply.get("LastEvaluatedKey")
    return Page([model.from_raw_data(raw) for raw in reply["Items"]], last and last["sk"]["S"])


def every(model: type[M], pk: str, prefix: str = "") -> Iterator[M]:
    """A whole partition, a page in memory at a time."""
    after = None
    while True:
        current = page(model, pk, prefix, after=after, limit=250)
        yield from current.items
        if (after := current.after) is None:
            return


def ranked(
    model: type[M],
    rank_pk: str,
    *,
    limit: int,
    highest_first: bool = True,
    below: str | None = None,
) -> list[M]:
    """One end of an index partition. The index lags: show it, but never decide by it."""
    request = _key_condition("rank_pk", rank_pk, "rank_sk", "")
    if below:
        request["KeyConditionExpression"] += " AND rank_sk < :below"
        request["ExpressionAttributeValues"][":below"] = {"S": below}
    reply = call(
        "query", IndexName="by_rank", Limit=limit, ScanIndexForward=not highest_first, **request
    )
    return [model.from_raw_data(raw) for raw in reply["Items"]]


def scan(start: Raw | None, limit: int = 500) -> tuple[list[Raw], Raw | None]:
    """A page of the whole table, unparsed, and where the next one starts."""
    request = {"ExclusiveStartKey": start} if start else {}
    reply = call("scan", TableName=name(), ConsistentRead=True, Limit=limit, **request)
    return reply["Items"], reply.get("LastEvaluatedKey")


def _get_batch(keys: list[Raw]) -> Iterator[Raw]:
    request = {name(): {"Keys": keys, "ConsistentRead": True}}
    for _ in retry.attempts(_RETRY_SECONDS):
        reply = call("batch_get_item", RequestItems=request)
        yield from reply["Responses"].get(name(), [])
        request = reply.get("UnprocessedKeys", {})
        if not request:
            return
    raise errors.busy()


def _key_condition(hash_name: str, hash_value: str, range_name: str, prefix: str) -> Raw:
    condition = f"{hash_name} = :hash"
    values = {":hash": {"S": hash_value}}
    if prefix:
        condition += f" AND begins_with({range_name}, :prefix)"
        values[":prefix"] = {"S": prefix}
    return {
        "TableName": name(),
        "KeyConditionExpression": condition,
        "ExpressionAttributeValues": values,
    }
