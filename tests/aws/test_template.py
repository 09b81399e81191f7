import json
import re
import subprocess
import sys
from pathlib import Path

from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator

from chalicelib.core.table import SCHEMA
from chalicelib.local.client import ROOT
from chalicelib.local.cloud.cloud import _ENVIRONMENT
from chalicelib.local.packaging.template import functions_of
from tests.aws.packaged import of_type, properties


def test_cfn_lint_is_clean_in_every_region_that_deploy_accepts(package, template):
    lint = [Path(sys.executable).with_name("cfn-lint"), "--template", package / "template.json"]
    regions = template["Mappings"]["Regions"]
    linted = subprocess.run([*lint, "--regions", *regions], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")


def test_every_stage_that_sam_makes_is_throttled(template, monkeypatch):
    monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-west-1")
    for function in functions_of(template).values():
        function["CodeUri"] = "s3://releases/code.zip"
    translator = Translator({}, Parser())
    (stage,) = of_type(translator.translate(template, {}), "AWS::ApiGateway::Stage").values()
    (limits,) = stage["MethodSettings"]
    assert limits["ThrottlingRateLimit"] == {"Ref": "ApiRequestsPerSecond"}


def test_the_ledger_outlives_mistakes(template):
    table = template["Resources"]["Table"]
    assert table["DeletionPolicy"] == table["UpdateReplacePolicy"] == "Retain"
    assert table["Properties"].items() >= SCHEMA.items()
    assert table["Properties"]["DeletionProtectionEnabled"]
    assert table["Properties"]["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]


def test_buckets_are_private_and_only_unpaid_uploads_and_voice_notes_expire(template):
    buckets = of_type(template, "AWS::S3::Bucket")
    for bucket in buckets.values():
        assert list(bucket["PublicAccessBlockConfiguration"].values()) == [True] * 4
    rules = buckets["MediaBucket"]["LifecycleConfiguration"]["Rules"]
    expiring = {rule["Prefix"]: rule["Status"] for rule in rules}
    assert expiring == dict.fromkeys(["pending/", "media/voice/", "private/voice/"], "Enabled")
    assert "LifecycleConfiguration" not in buckets["SiteBucket"]


def test_after_a_restore_nothing_uses_the_stacks_own_table(template):
    in_use = {"Fn::If": ["IsRestored", {"Ref": "RestoredTable"}, {"Ref": "Table"}]}
    rest = json.dumps(template).replace(json.dumps(in_use), "")
    assert not re.search(r'"Ref": "Table"|\["Table",|\${Table[.}]', rest)


def test_the_queue_and_the_clock_reach_their_functions(template):
    queue, worker = properties(template, "Queue"), properties(template, "Worker")
    assert queue["RedrivePolicy"]["deadLetterTargetArn"]
    assert queue["VisibilityTimeout"] > worker["Timeout"]
    assert worker["RecursiveLoop"] == "Allow"
    (source,) = worker["Events"].values()
    assert source["Properties"]["Queue"] == {"Fn::Sub": "${Queue.Arn}"}
    assert source["Properties"]["FunctionResponseTypes"] == ["ReportBatchItemFailures"]

    for name, schedule in (("Minute", "rate(1 minute)"), ("Daily", "cron(")):
        (event,) = properties(template, name)["Events"].values()
        assert event["Properties"]["Schedule"].startswith(schedule)


def test_functions_get_what_the_local_run_gives_them_and_the_operators_memory(template):
    shared = template["Globals"]["Function"]
    local = {name for name in _ENVIRONMENT if name.startswith("NEWTOWN_")}
    assert shared["Environment"]["Variables"].keys() >= local
    assert all(each.keys().isdisjoint(shared) for each in functions_of(template).values())


def test_every_alarm_emails_the_operator_and_has_a_runbook_entry(template):
    alarms = of_type(template, "AWS::CloudWatch::Alarm")
    assert all(alarm["AlarmActions"] == [{"Ref": "AlarmTopic"}] for alarm in alarms.values())
    entries = re.findall(r"^### (\w+)$", (ROOT / "docs/runbook.md").read_text(), re.MULTILINE)
    assert set(entries) == {name.removesuffix("Alarm") for name in alarms} | {"Spend"}


def test_every_metric_that_the_app_measures_has_an_alarm(template):
    source = "".join(file.read_text() for file in (ROOT / "chalicelib").rglob("*.py"))
    measured = set(re.findall(r'\bmeasure\("(\w+)"', source))
    alarms = of_type(template, "AWS::CloudWatch::Alarm").values()
    watched = {alarm["MetricName"] for alarm in alarms if alarm.get("Namespace") == "Newtown"}
    assert "Errors" in measured
    assert measured <= watched


def test_the_deployment_page_lists_every_parameter_with_its_default(template):
    page = (ROOT / "docs/deploying.md").read_text()
    for name, rule in template["Parameters"].items():
        default = rule.get("Default", "")
        assert (f"| `{name}` | {default} |" if default != "" else f"`{name}`") in page
