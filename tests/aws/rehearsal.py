"""A stage deployed by `newtown deploy` to ministack, an AWS emulator, on loopback."""

import importlib.util
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import boto3

from chalicelib.local.events import _schedule_event
from tests.aws.packaged import of_type
from tests.running import NEWTOWN, Browser, eventually
from tests.support.player import sign_up_form

STAGE = "rehearsal"
REGION = "eu-west-1"

# Python imports a module of this name as it starts. The code in the zip stays as it was packaged.
_SET_CLOCK = """
import pathlib, time
time.time = lambda: float(pathlib.Path(__file__).with_name("now").read_text())
"""


def edit_for_ministack(template, endpoint, clock_folder):
    """Every way in which the rehearsed template differs from the packaged one."""
    resources = template["Resources"]
    variables = template["Globals"]["Function"]["Environment"]["Variables"]

    # ministack has neither kind of resource. Its socket stage works without a deployment.
    del resources["Spend"]
    del resources["WebsocketAPIDeployment"]
    del resources["WebsocketAPIStage"]["Properties"]["DeploymentId"]
    # Nor can its alarms do arithmetic. The dashboard names them, so they watch nothing instead.
    for alarm in of_type(template, "AWS::CloudWatch::Alarm").values():
        if alarm.pop("Metrics", None):
            alarm.update(Namespace="Rehearsal", MetricName="Nothing", Statistic="Sum", Period=60)
    # It passes a number parameter on as text, which its queue poller cannot compare.
    (source,) = resources["Worker"]["Properties"]["Events"].values()
    del source["Properties"]["ScalingConfig"]
    # The real endpoint is a host at AWS.
    variables["NEWTOWN_SOCKET_ENDPOINT"] = {
        "Fn::Sub": endpoint + "/_aws/execute-api/${WebsocketAPI}/ws"
    }
    # A game takes an hour, so the functions read the time from a file.
    variables["PYTHONPATH"] = str(clock_folder)


@contextmanager
def ministack(folder):
    """Yields the environment in which an AWS client reaches the emulator, and nothing else."""
    # With that library, ministack would run and remove containers.
    assert importlib.util.find_spec("docker") is None
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "AWS_ACCESS_KEY_ID": "testing",
        "AWS_SECRET_ACCESS_KEY": "testing",
        "AWS_DEFAULT_REGION": REGION,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
    }
    only_loopback = {"BIND_HOST": "127.0.0.1", "SFTP_ENABLED": "0", "IOT_MTLS_ENABLED": "0"}
    log = folder / "ministack.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "ministack"],
            env=environment | only_loopback | {"GATEWAY_PORT": str(port)},
            cwd=folder,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    def is_listening():
        assert process.poll() is None, log.read_text()
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(is_listening, 120)
        yield environment
    finally:
        # The whole group, because each function is a process of its own.
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        print(log.read_text()[-6000:])


class Stage:
    def __init__(self, environment, package, folder):
        self._environment = environment
        self.endpoint = environment["AWS_ENDPOINT_URL"]
        self._session = boto3.Session("testing", "testing", region_name=REGION)

        self._clock = folder / "clock"
        self._clock.mkdir()
        (self._clock / "sitecustomize.py").write_text(_SET_CLOCK)

        template = json.loads((package / "template.json").read_text())
        edit_for_ministack(template, self.endpoint, self._clock)
        self.package = folder / "package"
        self.package.mkdir()
        (self.package / "template.json").write_text(json.dumps(template))
        (self.package / "deployment.zip").symlink_to(package / "deployment.zip")
        shutil.copytree(package / "site", self.package / "site")

    def aws(self, service):
        return self._session.client(service, endpoint_url=self.endpoint)

    def newtown(self, command, *options, typed="", **variables):
        return subprocess.run(
            [*NEWTOWN, command, "--stage", STAGE, *map(str, options)],
            env=self._environment | variables,
            input=typed,
            capture_output=True,
            text=True,
            timeout=300,
        )

    def deploy(self, *options, **variables):
        return self.newtown("deploy", "--package", self.package, *options, **variables)

    def resource(self, name):
        found = self.aws("cloudformation").describe_stack_resource(
            StackName=f"newtown-{STAGE}", LogicalResourceId=name
        )
        return found["StackResourceDetail"]["PhysicalResourceId"]

    def parameters(self):
        pages = self.aws("ssm").get_paginator("get_parameters_by_path")
        found = pages.paginate(Path=f"/newtown/{STAGE}", WithDecryption=True).search("Parameters[]")
        return {each["Name"].rpartition("/")[2]: each["Value"] for each in found}

    def set_parameters(self, **values):
        for name, value in values.items():
            self.aws("ssm").put_parameter(
                Name=f"/newtown/{STAGE}/{name}", Value=value, Type="String"
            )

    def set_clock(self, now):
        # Renamed into place, so that a running function never reads half a file.
        (self._clock / "next").write_text(str(now))
        (self._clock / "next").replace(self._clock / "now")

    def tick(self):
        reply = self.aws("lambda").invoke(
            FunctionName=self.resource("Minute"), Payload=json.dumps(_schedule_event())
        )
        assert "FunctionError" not in reply, reply["Payload"].read()

    def gateway(self, api, stage):
        return f"{self.endpoint}/_aws/execute-api/{self.resource(api)}/{stage}"

    def visitor(self):
        """Calls API Gateway with the headers that the deployed distribution would add."""
        found = self.aws("cloudfront").get_distribution_config(Id=self.resource("Distribution"))
        origins = {each["Id"]: each for each in found["DistributionConfig"]["Origins"]["Items"]}
        added = origins["api"]["CustomHeaders"]["Items"]
        browser = Browser(self.gateway("RestAPI", origins["api"]["OriginPath"].lstrip("/")))
        browser.headers.update({each["HeaderName"]: each["HeaderValue"] for each in added})
        browser.headers["CloudFront-Viewer-Address"] = "127.0.0.1:1"
        browser.headers["Origin"] = self.parameters()["site_url"]
        return browser

    def player(self, name):
        browser = self.visitor()
        form = sign_up_form(name, robot_token="a token")
        browser.id = browser.ok("POST", "/api/accounts", form)["id"]
        # The cookies are for HTTPS alone, so the jar would keep them from the emulator.
        assert all(cookie.secure for cookie in browser.cookies)
        pairs = [f"{cookie.name}={cookie.value}" for cookie in browser.cookies]
        browser.headers["Cookie"] = "; ".join(pairs)
        return browser
