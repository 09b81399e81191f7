"""A stage's CloudFormation stack."""

import time
import uuid
from collections.abc import Callable
from typing import Any

from botocore.exceptions import ClientError

from chalicelib.local.deploying.account import Account
from chalicelib.local.problem import Problem
from chalicelib.local.stages import stack_name

_POLL_SECONDS = 2
# What a first deployment leaves when it fails. Such a stack is empty, and can only be deleted.
_NEVER_MADE = "ROLLBACK_COMPLETE"
_SUCCEEDED = {"CREATE_COMPLETE", "UPDATE_COMPLETE"}
_USABLE = {*_SUCCEEDED, "UPDATE_ROLLBACK_COMPLETE", _NEVER_MADE}


class Stack:
    def __init__(self, account: Account, stage: str) -> None:
        self.name = stack_name(stage)
        self._cloudformation = account.client("cloudformation")
        self._found = self._describe()

    @property
    def status(self) -> str | None:
        return self._found.get("StackStatus")

    @property
    def is_usable(self) -> bool:
        return self.status is None or self.status in _USABLE

    @property
    def parameters(self) -> dict[str, str]:
        listed = self._found.get("Parameters", [])
        return {each["ParameterKey"]: each["ParameterValue"] for each in listed}

    @property
    def outputs(self) -> dict[str, str]:
        return {each["OutputKey"]: each["OutputValue"] for each in self._found.get("Outputs", [])}

    def apply(
        self, template_url: str, parameters: dict[str, str], say: Callable[[str], None]
    ) -> None:
        """Create or update the stack, and report each resource until it has finished."""
        if self.status == _NEVER_MADE:
            say("  Clearing away a first deployment that failed")
            self._cloudformation.delete_stack(StackName=self.name)
            self._cloudformation.get_waiter("stack_delete_complete").wait(StackName=self.name)
            self._found = {}
        seen = {event["EventId"] for event in self._new_events(set())} if self.status else set()
        if self._start(template_url, parameters):
            self._follow(seen, say)
        else:
            say("  It is up to date")

    def _start(self, template_url: str, parameters: dict[str, str]) -> bool:
        start = self._cloudformation.create_stack
        if self.status:
            start = self._cloudformation.update_stack
        try:
            start(
                StackName=self.name,
                TemplateURL=template_url,
                Parameters=[
                    {"ParameterKey": name, "ParameterValue": value}
                    for name, value in parameters.items()
                ],
                Capabilities=["CAPABILITY_IAM", "CAPABILITY_AUTO_EXPAND"],
                # botocore may send the request twice.
                ClientRequestToken=f"newtown-{uuid.uuid4()}",
            )
        except ClientError as error:
            if "No updates are to be performed" in str(error):
                return False
            raise
        return True

    def _follow(self, seen: set[str], say: Callable[[str], None]) -> None:
        failures = []
        is_running = True
        while is_running:
            time.sleep(_POLL_SECONDS)
            self._found = self._describe()
            is_running = str(self.status).endswith("_IN_PROGRESS")
            for event in self._new_events(seen):
                seen.add(event["EventId"])
                resource, status = event["LogicalResourceId"], event["ResourceStatus"]
                say(f"  {resource}: {status.lower().replace('_', ' ')}")
                if status.endswith(("_FAILED", "ROLLBACK_IN_PROGRESS")):
                    failures.append(f"{resource}: {event.get('ResourceStatusReason', status)}")
        if self.status not in _SUCCEEDED:
            # The first failure is the cause. The rest are what it cancelled.
            cause = failures[0] if failures else "See its events in the CloudFormation console."
            raise Problem(f"The stack {self.name} ended as {self.status}. {cause}")

    def _new_events(self, seen: set[str]) -> list[dict[str, Any]]:
        """Oldest first. AWS lists the newest first, so reading stops at one already seen."""
        events = []
        paginator = self._cloudformation.get_paginator("describe_stack_events")
        for event in paginator.paginate(StackName=self.name).search("StackEvents[]"):
            if event["EventId"] in seen:
                break
            events.append(event)
        return events[::-1]

    def _describe(self) -> dict[str, Any]:
        try:
            (found,) = self._cloudformation.describe_stacks(StackName=self.name)["Stacks"]
        except ClientError as error:
            if "does not exist" in str(error):
                return {}
            raise
        return dict(found)
