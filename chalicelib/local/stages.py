"""Finding a deployed stage. Only this and `deploying` read real AWS credentials."""

import os

import boto3
from botocore.exceptions import BotoCoreError, ClientError

from chalicelib.local.problem import Problem


def stack_name(stage: str) -> str:
    return f"newtown-{stage}"


def stack_outputs(stage: str) -> dict[str, str]:
    name = stack_name(stage)
    try:
        (stack,) = boto3.client("cloudformation").describe_stacks(StackName=name)["Stacks"]
    except (BotoCoreError, ClientError) as error:
        raise Problem(f"Cannot read the CloudFormation stack {name}: {error}") from error
    if "Outputs" not in stack:
        raise Problem(f"The stack {name} is not ready: its status is {stack['StackStatus']}.")
    return {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}


def point_at_stage(stage: str) -> None:
    """Make this process read and write the stage's table."""
    os.environ["NEWTOWN_STAGE"] = stage
    os.environ["NEWTOWN_TABLE"] = stack_outputs(stage)["TableName"]
