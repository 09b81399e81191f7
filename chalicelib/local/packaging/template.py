"""template.json: what Chalice makes of app.py, with everything in infra/ merged over it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml
from chalice.package import TemplateDeepMerger

from chalicelib.core.table import SCHEMA
from chalicelib.local.client import ROOT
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
    for file in sorted((ROOT / "infra").glob("*.yaml")):
        template = TemplateDeepMerger().merge(yaml.safe_load(file.read_text("utf-8")), template)

    resources = template["Resources"]
    resources["Table"]["Properties"].update(SCHEMA)
    for resource in resources.values():
        # Chalice can name a role that exists already, but not one in the same template.
        if resource["Type"] == "AWS::Serverless::Function":
            resource["Properties"]["Role"] = {"Fn::GetAtt": ["FunctionRole", "Arn"]}
    return template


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
