"""template.json: what Chalice makes of app.py, with everything in infra/ merged over it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml
from chalice.package import TemplateDeepMerger

from chalicelib.core import openapi
from chalicelib.core.table import SCHEMA
from chalicelib.flows import features
from chalicelib.local.client import ROOT
from chalicelib.local.packaging import cloudfront, monitoring
from chalicelib.local.packaging.archive import copy_app
from chalicelib.local.problem import Problem

Template = dict[str, Any]

# Chalice wants a region and credentials even when it calls nothing. It never gets the real ones.
_OFFLINE = {
    "AWS_ACCESS_KEY_ID": "offline",
    "AWS_SECRET_ACCESS_KEY": "offline",
    "AWS_DEFAULT_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
}


def build_template(scratch: Path, architecture: str) -> Template:
    template = _chalice_template(scratch, architecture)
    # Chalice's outputs advertise addresses that refuse every call which skips CloudFront.
    del template["Outputs"]
    for file in sorted((ROOT / "infra").glob("*.yaml")):
        # Through JSON, so that what a YAML alias shares can be changed in one place alone.
        part = json.loads(json.dumps(yaml.safe_load(file.read_text("utf-8"))))
        template = TemplateDeepMerger().merge(part, template)

    resources = template["Resources"]
    resources["Table"]["Properties"].update(SCHEMA)
    functions = functions_of(template)
    for function in functions.values():
        # Chalice can name a role that exists already, but not one in the same template.
        function["Role"] = {"Fn::GetAtt": ["FunctionRole", "Arn"]}
        # Chalice always writes a size, which would override the stack's parameter.
        del function["MemorySize"]
    features.load()
    cloudfront.complete(resources, openapi.document())
    monitoring.complete(resources, list(functions))
    return template


def functions_of(template: Template) -> dict[str, dict[str, Any]]:
    """The properties of each Lambda function, by its logical name."""
    return {
        name: resource["Properties"]
        for name, resource in template["Resources"].items()
        if resource["Type"] == "AWS::Serverless::Function"
    }


def _chalice_template(project: Path, architecture: str) -> Template:
    """Package a copy with no requirements: we want Chalice's template, not its zip."""
    copy_app(project)
    config = json.loads((ROOT / ".chalice/config.json").read_text())
    (project / ".chalice").mkdir()
    (project / ".chalice/config.json").write_text(
        json.dumps({**config, "lambda_architecture": architecture})
    )
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("AWS_", "NEWTOWN_"))
    }
    done = subprocess.run(
        [Path(sys.executable).with_name("chalice"), "package", "--stage", "aws", "out"],
        cwd=project,
        env=inherited | _OFFLINE,
        capture_output=True,
        text=True,
    )
    if done.returncode != 0:
        raise Problem(f"Chalice cannot package app.py:\n{done.stdout}{done.stderr}")
    template: Template = json.loads((project / "out/sam.json").read_text())
    return template
