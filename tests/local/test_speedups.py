"""The shortcuts must give the answers that the long way gives."""

import json

import pytest
from botocore.exceptions import ClientError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ministack.services import dynamodb as engine

from chalicelib.core import aws, table
from chalicelib.local.cloud import speedups

names = st.text("abc", min_size=1, max_size=3)
shared_town = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def text(**values):
    return {name: {"S": value} for name, value in values.items()}


@pytest.fixture
def filled(town):
    words = [first + second for first in "abc" for second in ("", "a", "b", "c")]
    town.cloud.database.fill(
        text(pk=pk, sk=sk, rank_pk=pk[0], rank_sk=sk[-1]) for pk in words for sk in words
    )
    town.expects_faults = True


@shared_town
@given(names, st.none() | names, st.none() | names, st.integers(1, 14), st.booleans())
def test_a_page_of_a_partition(filled, pk, prefix, after, limit, forwards):
    request = table._key_condition("pk", pk, "sk", prefix or "")
    request |= {"Limit": limit, "ScanIndexForward": forwards}
    if after:
        request["ExclusiveStartKey"] = text(pk=pk, sk=after)
    assert speedups.query(request)[::2] == engine._query(request)[::2]


@shared_town
@given(names, st.integers(1, 50), st.booleans())
def test_an_end_of_the_index(filled, partition, limit, forwards):
    request = table._key_condition("rank_pk", partition, "rank_sk", "")
    request |= {"IndexName": "by_rank", "Limit": limit, "ScanIndexForward": forwards}
    assert speedups.query(request)[::2] == engine._query(request)[::2]


@shared_town
@given(names, names, st.integers(1, 30))
def test_a_page_of_a_scan(filled, pk, sk, limit):
    request = {"TableName": table.name(), "Limit": limit, "ExclusiveStartKey": text(pk=pk, sk=sk)}
    assert speedups.scan(request)[::2] == engine._scan(request)[::2]


@pytest.mark.parametrize("skips_signing", [False, True])
def test_the_apps_client_sends_and_gets_what_a_plain_one_does(town, filled, skips_signing):
    sent = []
    town.cloud.faults.watchers.append(lambda request: sent.append(json.loads(request.body)))
    read = {"TableName": table.name(), "Key": text(pk="a", sk="b")}
    put = {"TableName": table.name(), "Item": text(pk="a", sk="b", says='₥ "é"')}
    put["ConditionExpression"] = "attribute_not_exists(pk)"

    def answers(client):
        with pytest.raises(ClientError) as refused:
            client.transact_write_items(TransactItems=[{"Put": put}], ClientRequestToken="t")
        return client.get_item(**read)["Item"], refused.value.response["CancellationReasons"]

    town.cloud.skips_signing = False
    expected = answers(aws.session.create_client("dynamodb"))
    town.cloud.skips_signing = skips_signing
    assert answers(aws.client("dynamodb")) == expected
    assert sent[:2] == sent[2:]
