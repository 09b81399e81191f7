"""What `newtown deploy` does when something is missing or goes wrong."""

import json
import os
import subprocess

import boto3
import pytest
import yaml

from chalicelib.local.client import ROOT
from chalicelib.local.deploying import parameters, stack
from chalicelib.local.deploying.account import Account
from chalicelib.local.deploying.sender import ensure_sender
from chalicelib.local.problem import Problem
from tests.aws.rehearsal import REGION, ministack
from tests.running import NEWTOWN

DECLARED = {
    name: rule
    for file in (ROOT / "infra").glob("*.yaml")
    for name, rule in yaml.safe_load(file.read_text()).get("Parameters", {}).items()
}


def test_missing_credentials_and_region_are_both_named(tmp_path):
    nothing = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": "http://127.0.0.1:9",
    }
    command = [*NEWTOWN, "deploy", "--stage", "prod"]
    done = subprocess.run(command, env=nothing, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("newtown: Nothing was changed.")
    assert "AWS_PROFILE" in done.stderr
    assert "AWS_DEFAULT_REGION" in done.stderr


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("Stage", "local", 'not "local"'),
        ("Stage", "Prod/1", "lower-case"),
        ("OperatorEmail", "Ada <ada@example.org>", "plain email address"),
        ("CertificateArn", "arn:aws:acm:eu-west-1:000000000000:certificate/1", "us-east-1"),
        ("MemoryMegabytes", "1 GB", "whole number"),
        ("MemoryMegabytes", "20000", "at most 10240"),
        ("WorkerConcurrency", "1", "at least 2"),
        ("LogRetentionDays", "2", "one of 1, 3, 7"),
        ("OriginSecret", "short", "32 characters"),
        ("Memory", "1024", "Memory is none of"),
    ],
)
def test_a_bad_parameter_is_explained(name, value, advice):
    (found,) = parameters.broken_rules(DECLARED, {name: value})
    assert advice in found


def test_what_is_asked_beats_the_console_which_beats_the_default():
    in_console = {"OperatorEmail": "a@example.org", "ApiBurst": "5", "Domain": "a.org", "Gone": "1"}
    chosen = parameters.choose(DECLARED, in_console, {"Domain": ""})
    assert (chosen["Domain"], chosen["ApiBurst"], chosen["LogRetentionDays"]) == ("", "5", "30")
    assert parameters.missing(chosen) == parameters.broken_rules(DECLARED, chosen) == []


def test_a_domain_needs_a_certificate():
    chosen = parameters.choose(DECLARED, {}, {"OperatorEmail": "a@example.org", "Domain": "a.org"})
    assert parameters.missing(chosen) == ["A certificate for the domain: pass --certificate."]


@pytest.fixture
def account(tmp_path, monkeypatch):
    monkeypatch.setattr(stack, "_POLL_SECONDS", 0.05)
    with ministack(tmp_path) as environment:
        monkeypatch.setenv("AWS_ENDPOINT_URL", environment["AWS_ENDPOINT_URL"])
        yield Account("000000000000", REGION, boto3.Session(region_name=REGION))


def apply(account, resource):
    s3 = account.client("s3")
    s3.put_object(Bucket="releases", Key="t", Body=json.dumps({"Resources": {"Thing": resource}}))
    said = []
    stack.Stack(account, "trial").apply(f"{s3.meta.endpoint_url}/releases/t", {}, said.append)
    return said


def test_a_first_deployment_that_fails_names_its_cause_and_can_be_repeated(account):
    place = {"LocationConstraint": REGION}
    account.client("s3").create_bucket(Bucket="releases", CreateBucketConfiguration=place)
    account.client("ssm").put_parameter(Name="taken", Value="1", Type="String")
    properties = {"Name": "taken", "Value": "2", "Type": "String"}
    with pytest.raises(Problem, match=r"ended as ROLLBACK_COMPLETE\. Thing: "):
        apply(account, {"Type": "AWS::SSM::Parameter", "Properties": properties})

    assert "  Thing: create complete" in apply(account, {"Type": "AWS::SQS::Queue"})
    assert apply(account, {"Type": "AWS::SQS::Queue"}) == ["  It is up to date"]


def test_a_sender_is_verified_unless_its_domain_already_is(account):
    ses = account.client("sesv2")
    ses.create_email_identity(EmailIdentity="example.org")
    ensure_sender(account, "town@example.org")
    first = ensure_sender(account, "town@example.net")
    ensure_sender(account, "town@example.net")
    identities = {each["IdentityName"] for each in ses.list_email_identities()["EmailIdentities"]}
    assert identities == {"example.org", "town@example.net"}
    assert "Open the link that SES sent to town@example.net" in first[0]
