"""Every test with a `town` ends by judging its AWS calls. These show that the judge is fair."""

import pytest

from chalicelib.core import aws, media, table
from chalicelib.local.packaging.template import functions_of
from tests.aws.packaged import of_type
from tests.support.permissions import Calls, committed_role, grants

# Lambda uses these itself, to write logs and to read the queue.
FOR_LAMBDA = {
    "logs:CreateLogStream",
    "logs:PutLogEvents",
    "sqs:DeleteMessage",
    "sqs:GetQueueAttributes",
    "sqs:ReceiveMessage",
}


def test_the_role_that_judges_the_suite_is_the_one_that_is_deployed(template):
    assert list(of_type(template, "AWS::IAM::Role")) == ["FunctionRole"]
    assert template["Resources"]["FunctionRole"] == committed_role()
    for function in functions_of(template).values():
        assert function["Role"] == {"Fn::GetAtt": ["FunctionRole", "Arn"]}


def test_no_action_has_a_wildcard_and_no_resource_is_one():
    role = committed_role()
    assert "ManagedPolicyArns" not in role["Properties"]
    for action, resource in grants(role):
        assert "*" not in action
        assert resource.split(":", 5)[5][0] != "*"


def test_the_role_allows_no_action_that_the_game_can_do_without(town):
    ada, bayo = town.ghost("Ada"), town.hunter("Bayo")
    ada.connect()
    bayo.beat(ada)
    town.end_hour()
    assert town.visitor.post("/api/password-codes", {"email": ada.email}).ok == {}
    media.write("media/picture", media.File(b"x", "image/png"))
    media.read("media/picture")
    media.delete("media/picture")
    table.scan(None)

    used = {action for action, _ in town.aws_calls.needs}
    assert {action for action, _ in grants(committed_role())} == used | FOR_LAMBDA


def test_a_call_is_denied_once_its_statement_is_gone(town):
    town.player("Ada")
    role = committed_role()
    statements = role["Properties"]["Policies"][0]["PolicyDocument"]["Statement"]
    statements[:] = [each for each in statements if "dynamodb:PutItem" not in each["Action"]]
    assert "dynamodb:PutItem" in dict(town.aws_calls.denied(role))


@pytest.mark.parametrize(("path", "is_denied"), [("/newtown/local", False), ("/newtown/b", True)])
def test_another_stages_secrets_are_denied(town, path, is_denied):
    calls = Calls()
    town.cloud.faults.watchers[:] = [calls.record]
    aws.client("ssm").get_parameters_by_path(Path=path)
    assert bool(calls.denied()) == is_denied
