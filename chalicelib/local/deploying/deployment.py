"""One deployment. Making it only reads from AWS; `carry_out` does the rest."""

import json
from collections.abc import Callable
from pathlib import Path

from chalicelib.local.deploying import parameters, uploads
from chalicelib.local.deploying.account import Account, require_nothing
from chalicelib.local.deploying.keys import Keys
from chalicelib.local.deploying.sender import ensure_sender
from chalicelib.local.deploying.stack import Stack

# Lambda's usual quota is 1,000 copies at once, but a new account may get as few as 10.
_SMALL_QUOTA = 100


class Deployment:
    def __init__(self, account: Account, stage: str, package: Path, asked: dict[str, str]) -> None:
        self._account = account
        self._package = package
        self._template = json.loads((package / "template.json").read_text())
        self._declared = self._template["Parameters"]
        # The name is part of every address read below.
        stage_alone = {"Stage": stage}
        require_nothing(parameters.broken_rules(self._declared, stage_alone))

        self._stack = Stack(account, stage)
        self._keys = Keys(account, stage)
        ours = stage_alone | {"OriginSecret": self._keys.values["origin_secret"]}
        self._parameters = parameters.choose(self._declared, self._stack.parameters, asked | ours)
        limits = account.client("lambda").get_account_settings()["AccountLimit"]
        self._concurrency: int = limits["ConcurrentExecutions"]
        require_nothing(self._missing())

    def warnings(self) -> list[str]:
        warnings = self._keys.warnings()
        if self._concurrency <= _SMALL_QUOTA:
            warnings.append(
                f"This account runs only {self._concurrency} functions at once. "
                "Raise Lambda's quota before a crowd comes."
            )
        return warnings

    def carry_out(self, say: Callable[[str], None]) -> None:
        """Every step may be repeated, so a deployment that was cut short is simply run again."""
        if stored := self._keys.store():
            say(f"Stored in SSM: {', '.join(stored)}")
        say("Uploading the code")
        template_url = uploads.upload_release(self._account, self._package)
        is_first = not self._stack.outputs
        say(f"Deploying the stack {self._stack.name}")
        self._stack.apply(template_url, self._parameters, say)

        outputs = self._stack.outputs
        say("Uploading the site")
        sent = uploads.upload_site(self._account, self._package / "site", outputs["SiteBucketName"])
        say(f"  {sent} files")

        left = ensure_sender(self._account, self._parameters["MailFrom"])
        if is_first:
            operator = self._parameters["OperatorEmail"]
            left.append(f"Confirm the alarm subscription that AWS sent to {operator}.")
        if domain := self._parameters["Domain"]:
            left.append(f"Point {domain} at {outputs['DistributionDomain']}, if it is not already.")
        for step in left:
            say(f"To do: {step}")
        say(f"Dashboard: {outputs['DashboardUrl']}")
        say(f"Newtown is at {outputs['SiteUrl']}")

    def _missing(self) -> list[str]:
        missing = [
            *parameters.missing(self._parameters),
            *parameters.broken_rules(self._declared, self._parameters),
            *self._keys.missing(),
        ]
        regions = self._template["Mappings"]["Regions"]
        if self._account.region not in regions:
            missing.append(f"One of these regions: {', '.join(regions)}.")
        if not self._stack.is_usable:
            missing.append(
                f"The stack {self._stack.name} to be at rest: it is {self._stack.status}. "
                "See the CloudFormation console."
            )
        return missing
